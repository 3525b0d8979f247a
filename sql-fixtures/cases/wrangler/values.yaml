about: Splitting, replacing, masking and bucketing.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {tags: string, card: string, x: string}}
  stages:
    w:
      op: Wrangler
      input: src
      directives: |
        split-to-columns :tags ';'
        find-and-replace tags_1 s/a/b/
        find-and-replace tags s/(\w);/<$1>/g
        copy tags_3 third
        mask-number card xxx-##-####
        quantize x size -1:2=small,2:3.5='large'
        columns-replace s/^tags_/tag/g
  sinks:
    out: {input: w, file: out.jsonl}
    bad: {input: w.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"tags": "a;;b;;", "card": "123-45-6789", "x": "1.5"}
    {"tags": "", "card": "123456789", "x": "2"}
    {"tags": ";", "card": null, "x": "9"}
    {"tags": "aXa", "card": "12", "x": "-1"}
    {"tags": null, "card": "1", "x": "1"}
    {"tags": "a;b;c;d", "card": "1", "x": "1"}
expect:
  files:
    bad.jsonl: |
      {"tags":null,"card":"1","x":"1"}
      {"tags":"a;b;c;d","card":"1","x":"1"}
    out.jsonl: |
      {"tags":"<a>;<b>;","card":"xxx-45-6789","x":"1.5","tag1":"b","tag2":"","tag3":"b","third":"b","size":"small"}
      {"tags":"","card":"xxx-45-6789","x":"2","tag1":"","tag2":null,"tag3":null,"third":null,"size":"large"}
      {"tags":";","card":null,"x":"9","tag1":null,"tag2":null,"tag3":null,"third":null,"size":null}
      {"tags":"aXa","card":"xxx--","x":"-1","tag1":"bXa","tag2":null,"tag3":null,"third":null,"size":"small"}

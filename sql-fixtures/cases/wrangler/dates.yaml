about: Text that is no date rejects its row.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {a: string, b: string, c: string}}
  stages:
    w:
      op: Wrangler
      input: src
      directives: |
        parse-as-simple-date a MM/dd/yyyy
        parse-as-simple-date :b 'yyyy-MM-dd HH:mm:ss.SSS'
        diff-date a b apart
        format-date a yyyy-MM-dd
        parse-as-datetime :c 'dd.MM.yyyy HH:mm'
        format-datetime :c 'HH:mm'
  sinks:
    out: {input: w, file: out.jsonl}
    bad: {input: w.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"a": "3/7/2024", "b": "2024-03-06 23:59:59.500", "c": "07.03.2024 13:05"}
    {"a": "12/31/1999", "b": null, "c": null}
    {"a": "soon", "b": null, "c": null}
expect:
  files:
    bad.jsonl: |
      {"a":"soon","b":null,"c":null}
    out.jsonl: |
      {"a":"2024-03-07","b":"2024-03-06T23:59:59.500000Z","c":"13:05","apart":500}
      {"a":"1999-12-31","b":null,"c":null,"apart":null}

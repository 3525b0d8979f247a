about: A dropped row has no later fault, and a null in arithmetic is one.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int not null, s: string, n: int}}
  stages:
    w:
      op: Wrangler
      input: src
      directives: |
        filter-row-if-true s == 'skip'
        send-to-error exp:{ id > 7 } 'too late'
        set-column rest n % 3
        set column same s == n
        set-column :label exp:{ empty(s) ? 'none' : s + '/' + n }
        filter-rows-on regex-match label no.*
  sinks:
    out: {input: w, file: out.jsonl}
    bad: {input: w.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"id": 1, "s": "03", "n": 3}
    {"id": 2, "s": "", "n": 0}
    {"id": 3, "s": null, "n": -7}
    {"id": 4, "s": "abc", "n": null}
    {"id": 5, "s": "skip", "n": null}
    {"id": 6, "s": "12", "n": -7}
    {"id": 7, "s": "x", "n": 1}
    {"id": 8, "s": "9", "n": 9}
expect:
  files:
    bad.jsonl: |
      {"id":4,"s":"abc","n":null}
      {"id":7,"s":"x","n":1}
      {"id":8,"s":"9","n":9}
    out.jsonl: |
      {"id":1,"s":"03","n":3,"rest":0,"same":true,"label":"03/3"}
      {"id":6,"s":"12","n":-7,"rest":2,"same":false,"label":"12/-7"}

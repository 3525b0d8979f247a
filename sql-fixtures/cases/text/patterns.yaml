about: The end is that of the text, a dot takes a whole character but no line break, and classes are ASCII.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {s: string, n: int}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        ends: REGEXP_LIKE(s, 'e$|^.{4}$')
        digit: REGEXP_EXTRACT(s, '\d+')
        word: REGEXP_LIKE(s, '\bone\b|\bx')
        second: REGEXP_EXTRACT(s, '([^,]+),([^,]*)', 2)
        empty: REGEXP_EXTRACT(s, 'a*')
        optional: REGEXP_EXTRACT(s, 'a(,)?', 1)
        swapped: REGEXP_REPLACE(s, '(\w)(\W)', '$2$1\$\\')
        trimmed: REGEXP_REPLACE(s, '^\s*', '')
        signs: REGEXP_REPLACE(s, '[$&{}\\^\]-]', '<$0>')
  sinks:
    out: {input: computed, file: out.jsonl}
files:
  src.jsonl: |
    {"s": "a,b,,c", "n": 2}
    {"s": "aaa", "n": 1}
    {"s": "", "n": 3}
    {"s": "😀é,😁", "n": 4}
    {"s": "Line\none\n", "n": 5}
    {"s": "a\\b\"n$1", "n": 9}
    {"s": " x ", "n": 0}
    {"s": "k", "n": null}
    {"s": null, "n": 1}
    {"s": "٣ 12-ab {x}&", "n": 1}
expect:
  files:
    out.jsonl: |
      {"s":"a,b,,c","n":2,"ends":false,"digit":null,"word":false,"second":"b","empty":"a","optional":",","swapped":",a$\\,b$\\,c","trimmed":"a,b,,c","signs":"a,b,,c"}
      {"s":"aaa","n":1,"ends":false,"digit":null,"word":false,"second":null,"empty":"aaa","optional":"","swapped":"aaa","trimmed":"aaa","signs":"aaa"}
      {"s":"","n":3,"ends":false,"digit":null,"word":false,"second":null,"empty":"","optional":null,"swapped":"","trimmed":"","signs":""}
      {"s":"😀é,😁","n":4,"ends":true,"digit":null,"word":false,"second":"😁","empty":"","optional":null,"swapped":"😀é,😁","trimmed":"😀é,😁","signs":"😀é,😁"}
      {"s":"Line\none\n","n":5,"ends":false,"digit":null,"word":true,"second":null,"empty":"","optional":null,"swapped":"Lin\ne$\\on\ne$\\","trimmed":"Line\none\n","signs":"Line\none\n"}
      {"s":"a\\b\"n$1","n":9,"ends":false,"digit":"1","word":false,"second":null,"empty":"a","optional":"","swapped":"\\a$\\\"b$\\$n$\\1","trimmed":"a\\b\"n$1","signs":"a<\\>b\"n<$>1"}
      {"s":" x ","n":0,"ends":false,"digit":null,"word":true,"second":null,"empty":"","optional":null,"swapped":"  x$\\","trimmed":"x ","signs":" x "}
      {"s":"k","n":null,"ends":false,"digit":null,"word":false,"second":null,"empty":"","optional":null,"swapped":"k","trimmed":"k","signs":"k"}
      {"s":null,"n":1,"ends":null,"digit":null,"word":null,"second":null,"empty":null,"optional":null,"swapped":null,"trimmed":null,"signs":null}
      {"s":"٣ 12-ab {x}&","n":1,"ends":false,"digit":"12","word":true,"second":null,"empty":"","optional":"","swapped":"٣ 1-2$\\a b$\\{}x$\\&","trimmed":"٣ 12-ab {x}&","signs":"٣ 12<->ab <{>x<}><&>"}

about: Without a header, there are as many cells as the recipe names, and the schema ignores the rest.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {body: string}}
  stages:
    w:
      op: Wrangler
      input: src
      schema: {name: string, qty: int, note: string}
      directives: |
        parse-as-csv body | false
        drop body
        set columns name,qty,note
  sinks:
    out: {input: w, file: out.jsonl}
files:
  src.jsonl: |
    {"body": "a|1|x|more"}
    {"body": "b|2"}
    {"body": "\"c|d\"|3|"}
expect:
  files:
    out.jsonl: |
      {"name":"a","qty":1,"note":"x"}
      {"name":"b","qty":2,"note":null}
      {"name":"c|d","qty":3,"note":""}

about: Names are never guessed from the schema.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {body: string}}
  stages:
    w:
      op: Wrangler
      input: src
      schema: {a: string, b: string}
      directives: |
        parse-as-csv :body ',' true
  sinks:
    out: {input: w, file: out.jsonl}
files:
  src.jsonl: |
    {"body": "a,b"}
expect:
  exit: 2
  says:
    - "first line"
    - "'header'"

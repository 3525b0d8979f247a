about: The run checks that the header that names the columns is in the data.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {body: string}}
  stages:
    w:
      op: Wrangler
      input: src
      header: a,b
      directives: |
        parse-as-csv :body ',' true
  sinks:
    out: {input: w, file: out.jsonl}
files:
  src.jsonl: |
    {"body": "b,a"}
    {"body": "1,2"}
expect:
  exit: 1
  says:
    - "do not start with the header a,b"

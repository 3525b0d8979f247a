about: The header names the columns and is dropped. Quotes protect a cell, a short row has nulls, and a long or badly quoted one is rejected.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {body: string}}
  stages:
    w:
      op: Wrangler
      input: src
      header: 'id, Full  name,"note"'
      directives: |
        parse-as-csv :body ',' true
        drop body
        set-type id int
  sinks:
    out: {input: w, file: out.jsonl}
    bad: {input: w.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"body": "1,\"Doe, \"\"J\"\"\",x"}
    {"body": "id, Full  name,\"note\""}
    {"body": "2,,\"\""}
    {"body": "3,5'10\" tall"}
    {"body": "4,a,b,c"}
    {"body": "5,\"open,b"}
    {"body": "6,\"a\"b,c"}
    {"body": ""}
    {"body": null}
    {"body": "7, é😀 ,\"=\""}
expect:
  files:
    bad.jsonl: |
      {"body":"4,a,b,c"}
      {"body":"5,\"open,b"}
      {"body":"6,\"a\"b,c"}
    out.jsonl: |
      {"id":1,"Full_name":"Doe, \"J\"","note":"x"}
      {"id":2,"Full_name":"","note":""}
      {"id":3,"Full_name":"5'10\" tall","note":null}
      {"id":null,"Full_name":null,"note":null}
      {"id":null,"Full_name":null,"note":null}
      {"id":7,"Full_name":" é😀 ","note":"="}

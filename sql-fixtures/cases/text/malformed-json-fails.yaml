about: Malformed JSON fails the run, which names the stage.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {j: string}}
  stages:
    read: {op: Derive, input: src, fields: {a: "JSON_VALUE(j, '$.a')"}}
  sinks:
    out: {input: read, file: out.jsonl}
files:
  src.jsonl: |
    {"j": "{\"a\": 1}"}
    {"j": "{a"}
expect:
  exit: 1
  says:
    - "read"
    - "is no JSON"

about: A decimal may have a precision and no scale. A value with more significant digits is rejected.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {a: string}}
  stages:
    typed:
      op: Wrangler
      input: src
      directives: set-type :a decimal prop:{precision=4}
      schema: {a: "decimal(9,3)"}
  sinks:
    out: {input: typed, file: out.jsonl}
    bad: {input: typed.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"a": "-120.50"}
    {"a": "12.345"}
expect:
  files:
    out.jsonl: |
      {"a": "-120.500"}
    bad.jsonl: |
      {"a": "12.345"}

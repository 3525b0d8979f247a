about: Every stage and sink of a run sees one time.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int}}
  stages:
    early: {op: Derive, input: src, fields: {at: CURRENT_TIMESTAMP}, cache: true}
    late:
      op: Derive
      input: early
      fields:
        at: at = NOW() AND DATE(at) = CURRENT_DATE AND YEAR(at) > 2020
  sinks:
    out: {input: late, file: out.jsonl}
files:
  src.jsonl: |
    {"id": 1}
expect:
  files:
    out.jsonl: |
      {"id":1,"at":true}

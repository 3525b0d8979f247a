about: An unread fault stops the run, and names the values.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {qty: int}}
  stages:
    more: {op: Derive, input: src, fields: {twice: qty * 2}}
    less: {op: Projection, input: more, drop: qty}
  sinks:
    out: {input: less, file: out.jsonl}
files:
  src.jsonl: |
    {"qty": 1}
    {"qty": 2147483647}
expect:
  exit: 1
  says: [more, twice, qty * 2, "2147483647"]

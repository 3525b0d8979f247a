about: Wrangler pads a hash to 64 digits, and a null is a fault.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {a: string}}
  stages:
    w:
      op: Wrangler
      input: src
      directives: |
        hash :a 'SHA-256' true
  sinks:
    out: {input: w, file: out.jsonl}
    bad: {input: w.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"a": "abc"}
    {"a": null}
expect:
  files:
    bad.jsonl: |
      {"a":null}
    out.jsonl: |
      {"a":"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}

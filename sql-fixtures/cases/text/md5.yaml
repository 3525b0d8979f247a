about: A hash is that of the UTF-8.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {s: string}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        hash: MD5(s)
  sinks:
    out: {input: computed, file: out.jsonl}
files:
  src.jsonl: |
    {"s": ""}
    {"s": "été 😀"}
    {"s": null}
expect:
  files:
    out.jsonl: |
      {"s":"","hash":"d41d8cd98f00b204e9800998ecf8427e"}
      {"s":"été 😀","hash":"23174f4792f4ac4d52c8238082ac4627"}
      {"s":null,"hash":null}

about: A fault names its directive.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int not null, s: string, n: int}}
  stages:
    w:
      op: Wrangler
      input: src
      on-error: fail-pipeline
      directives: |
        set-column twice n * 2
  sinks:
    out: {input: w, file: out.jsonl}
files:
  src.jsonl: |
    {"id": 1, "s": "03", "n": 3}
    {"id": 2, "s": "", "n": 0}
    {"id": 3, "s": null, "n": -7}
    {"id": 4, "s": "abc", "n": null}
    {"id": 5, "s": "skip", "n": null}
    {"id": 6, "s": "12", "n": -7}
    {"id": 7, "s": "x", "n": 1}
    {"id": 8, "s": "9", "n": 9}
expect:
  exit: 1
  says:
    - "meets a null in"
    - "set-column twice n * 2"

about: A rejected row goes to the error port even if faults fail the run, and its later faults do not count.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int not null, s: string, n: int}}
  stages:
    w:
      op: Wrangler
      input: src
      on-error: fail-pipeline
      precondition: id == 1
      directives: |
        send-to-error n == null
        set-column twice n * 2
  sinks:
    out: {input: w, file: out.jsonl}
    bad: {input: w.error, file: bad.jsonl}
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
  files:
    bad.jsonl: |
      {"id":4,"s":"abc","n":null}
      {"id":5,"s":"skip","n":null}
    out.jsonl: |
      {"id":2,"s":"","n":0,"twice":0}
      {"id":3,"s":null,"n":-7,"twice":-14}
      {"id":6,"s":"12","n":-7,"twice":-14}
      {"id":7,"s":"x","n":1,"twice":2}
      {"id":8,"s":"9","n":9,"twice":18}

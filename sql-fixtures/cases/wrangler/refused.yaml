about: Every directive that has no SQL form, or that Wrangler would misread, is named at once.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {a: string, b: string}}
  stages:
    w:
      op: Wrangler
      input: src
      expressionLanguage: sql
      preconditionSQL: a = 'x'
      directives: |
        parse-as-hl7 :a
        invoke-http b
        drop :a, :b
        set-type :a date
    clash: {op: Wrangler, input: src, directives: [rename a B, copy nothing c]}
  sinks:
    out: {input: w, file: out.jsonl}
    other: {input: clash, file: other.jsonl}
files:
  src.jsonl: ""
expect:
  exit: 2
  says: [parse-as-hl7, invoke-http, "Write: drop :a,:b", "the type 'date'", precondition, "column 'B' already", "no column 'nothing'"]

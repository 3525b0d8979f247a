about: Rows of any shape share one table as JSON text.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
    other: {file: other.jsonl, schema: {s: string, ok: boolean, x: double, u: [long, string, "null"]}}
  stages:
    in_a: {op: Derive, input: src, fields: {x: id / 0}}
    in_b: {op: Derive, input: other, fields: {x: CAST(s AS int)}}
    rejects: {op: ErrorCollector, input: [in_a.error, in_b.error], stageField: stage, rowField: row}
  sinks:
    rejects_out: {input: rejects, file: rejects.jsonl}
files:
  src.jsonl: |
    {"id": 3, "who": "ann", "day": "2024-02-01", "amount": "-9.25"}
    {"id": 4, "who": "Ann", "day": "2024-03-10", "amount": null}
    {"id": 5, "who": "Ann", "day": null, "amount": "7.00"}
  other.jsonl: |
    {"s": "a\"b\\/\n\té😀", "ok": true, "x": 2.5, "u": {"long": 1}}
    {"s": "", "ok": null, "x": null, "u": {"string": "it's"}}
expect:
  files:
    rejects.jsonl: |
      {"row":"{\"id\":3,\"who\":\"ann\",\"day\":\"2024-02-01\",\"amount\":\"-9.25\"}","stage":"in_a"}
      {"row":"{\"id\":4,\"who\":\"Ann\",\"day\":\"2024-03-10\",\"amount\":null}","stage":"in_a"}
      {"row":"{\"id\":5,\"who\":\"Ann\",\"day\":null,\"amount\":\"7.00\"}","stage":"in_a"}
      {"row":"{\"s\":\"a\\\"b\\\\/\\n\\té😀\",\"ok\":true,\"x\":2.5,\"u\":{\"long\":1}}","stage":"in_b"}
      {"row":"{\"s\":\"\",\"ok\":null,\"x\":null,\"u\":{\"string\":\"it's\"}}","stage":"in_b"}

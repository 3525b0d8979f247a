about: Each mistake is named at once.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    a: {op: Top, input: src, orderBy: [dya desc], limit: 1}
    b: {op: Derive, input: src, fields: {x: SUM(amount), y: "NVL2(id, 1, 2)", z: "TO_CHAR(day, 'YYYY')"}}
    c: {op: Derive, input: src, fields: {x: "REGEXP_LIKE(who, '(?=a)')", y: "FORMAT_DATE(day, 'YYYY')"}}
    d: {op: GroupByAggregate, input: src, aggregates: {x: sum(amount) + id}}
    e: {op: Explode, input: src, field: who}
  sinks:
    a_out: {input: a, file: a.jsonl}
    b_out: {input: b, file: b.jsonl}
    c_out: {input: c, file: c.jsonl}
    d_out: {input: d, file: d.jsonl}
    e_out: {input: e, file: e.jsonl}
files:
  src.jsonl: |
    {"id": 1, "who": "ann", "day": "2024-01-31", "amount": "10.00"}
    {"id": 2, "who": "ann", "day": "2024-02-01", "amount": "30.50"}
    {"id": 3, "who": "ann", "day": "2024-02-01", "amount": "-9.25"}
    {"id": 4, "who": "Ann", "day": "2024-03-10", "amount": null}
    {"id": 5, "who": "Ann", "day": null, "amount": "7.00"}
    {"id": 6, "who": null, "day": "2023-12-31", "amount": "5.00"}
    {"id": 6, "who": null, "day": "2023-12-31", "amount": "5.00"}
    {"id": 7, "who": "ann", "day": "2024-02-08", "amount": "9.00"}
expect:
  exit: 2
  says:
    - "no input field 'dya'"
    - "FORMAT_DATE"
    - "cannot use 'YYYY'"
    - "neither a key nor inside an aggregate"
    - "a string and a 'delimiter'"

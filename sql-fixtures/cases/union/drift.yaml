about: On request, a union fills missing fields and widens types.
pipeline: |
  sources:
    a: {file: a.jsonl, schema: {id: int, price: "decimal(8,2)", x: float, at: date, old: boolean}}
    b: {file: b.jsonl, schema: {price: long, id: long, x: int, at: datetime, dims: string}}
  stages:
    both: {op: Union, input: [a, b], fillMissing: true, widen: true}
  sinks:
    both_out: {input: both, file: both.jsonl}
files:
  a.jsonl: |
    {"id": 1, "price": "1.50", "x": 0.5, "at": "2024-01-31", "old": true}
  b.jsonl: |
    {"price": 9223372036854775807, "id": 2, "x": 16777217, "at": "2024-01-31T01:02:03", "dims": "3x4"}
expect:
  files:
    both.jsonl: |
      {"id":1,"price":"1.50","x":0.5,"at":"2024-01-31T00:00:00","old":true,"dims":null}
      {"id":2,"price":"9223372036854775807.00","x":1.6777217E7,"at":"2024-01-31T01:02:03","old":null,"dims":"3x4"}

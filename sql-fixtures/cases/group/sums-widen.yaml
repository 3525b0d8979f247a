about: A sum is wider than its field, can be summed again, and still meets that field in a union or a declared schema.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: int, n: int, m: "decimal(20,2)"}}
  stages:
    sums: {op: GroupByAggregate, input: src, groupByFields: [g], aggregates: {n: sum(n), m: sum(m)}}
    again: {op: GroupByAggregate, input: [src, sums], groupByFields: [g], aggregates: {n: sum(n), m: sum(m)}}
    small: {op: Filter, input: sums, where: g > 1, discard: ["false"], schema: {g: int, n: int, m: "decimal(20,2)"}}
  sinks:
    again: {input: again, file: again.jsonl}
    small: {input: small, file: small.jsonl}
files:
  src.jsonl: |
    {"g": 1, "n": 2000000000, "m": "999999999999999999.99"}
    {"g": 1, "n": 2000000000, "m": "0.02"}
    {"g": 2, "n": -1, "m": "-10000000.00"}
    {"g": 2, "n": null, "m": "0.01"}
    {"g": 3, "n": null, "m": null}
expect:
  files:
    again.jsonl: |
      {"g": 1, "n": 8000000000, "m": "2000000000000000000.02"}
      {"g": 2, "n": -2, "m": "-19999999.98"}
      {"g": 3, "n": null, "m": null}
    small.jsonl: |
      {"g": 2, "n": -1, "m": "-9999999.99"}
      {"g": 3, "n": null, "m": null}

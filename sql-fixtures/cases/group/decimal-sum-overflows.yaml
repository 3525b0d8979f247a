about: A sum that its type, decimal, cannot hold fails the run.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: string, amount: "decimal(38,2)"}}
  stages:
    totals:
      op: GroupByAggregate
      input: src
      groupByFields: g
      aggregates:
        total: sum(amount)
  sinks:
    totals_out: {input: totals, file: totals.jsonl}
files:
  src.jsonl: |
    {"g": "a", "amount": "999999999999999999999999999999999999.99"}
    {"g": "a", "amount": "0.01"}
    {"g": "b", "amount": "0.01"}
expect:
  exit: 1
  says:
    - totals
    - amount
    - "overflows"

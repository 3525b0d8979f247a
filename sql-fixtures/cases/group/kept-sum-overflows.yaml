about: A sum that its type, long, cannot hold fails the run, though a later stage drops the keys.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: string, amount: long}}
  stages:
    totals:
      op: GroupByAggregate
      input: src
      groupByFields: g
      aggregates:
        total: sum(amount)
    keys:
      op: Projection
      input: totals
      keep: total
  sinks:
    keys_out: {input: keys, file: keys.jsonl}
files:
  src.jsonl: |
    {"g": "a", "amount": 9223372036854775807}
    {"g": "a", "amount": 1}
    {"g": "b", "amount": 1}
expect:
  exit: 1
  says:
    - totals
    - amount
    - "overflows"

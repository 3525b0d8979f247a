about: What has no SQL form is refused by name, along with every other mistake in the list.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: string, i: int}}
  stages:
    totals:
      op: GroupByAggregate
      input: src
      groupByFields: g
      aggregates: "a:collectList(i), b:CollectSet(i), c:sumIf(i):condition(g.equals('x')), d:avgg(i)"
  sinks:
    totals_out: {input: totals, file: totals.jsonl}
files:
  src.jsonl: ""
expect:
  exit: 2
  says:
    - "cannot compute collectList"
    - "cannot compute CollectSet"
    - "cannot compute sumIf: its condition is JEXL"
    - "no aggregate function 'avgg'"

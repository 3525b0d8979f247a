about: Unknown fields, wrong types and repeated names are all reported.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: string, i: int, tags: "array<string>"}}
  stages:
    totals:
      op: GroupByAggregate
      input: src
      groupByFields: g, g, tags
      aggregates:
        g: max(i)
        a: sum(g)
        b: concat(i)
        c: first(tags)
        d: min(j)
        e: count(tags)
  sinks:
    totals_out: {input: totals, file: totals.jsonl}
files:
  src.jsonl: ""
expect:
  exit: 2
  says:
    - "field 'g' twice"
    - "cannot compare field 'tags'"
    - "two output fields named 'g'"
    - "needs a number for sum, but field 'g' is string"
    - "needs a string for concat"
    - "without arrays and maps for first"
    - "no input field 'j'"

about: A key that is the same constant in every row still groups, and no rows give no group.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {u: [int, string, "null"], n: int}}
  stages:
    split: {op: UnionSplitter, input: src, unionField: u, discard: [int]}
    nulls: {op: GroupByAggregate, input: split.null, groupByFields: u, aggregates: "n:sum(n), kinds:countDistinct(u)"}
    texts: {op: GroupByAggregate, input: split.string, groupByFields: u, aggregates: "n:count(*)"}
  sinks:
    nulls_out: {input: nulls, file: nulls.jsonl}
    texts_out: {input: texts, file: texts.jsonl}
files:
  src.jsonl: |
    {"u": null, "n": 1}
    {"u": null, "n": 2}
    {"u": {"int": 5}, "n": 4}
expect:
  files:
    nulls.jsonl: |
      {"u": null, "n": 3, "kinds": 0}
    texts.jsonl: ""

about: An average or a quotient keeps its exact value through a join, a union, a filter and a rename.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: int, a: "decimal(6,2)"}}
  stages:
    means: {op: GroupByAggregate, input: src, groupByFields: [g], aggregates: {x: avg(a)}}
    parts: {op: Derive, input: src, fields: {x: a / 1.8}}
    thin: {op: Projection, input: parts, keep: [g, x]}
    both: {op: Union, input: [means, thin]}
    keys: {op: Distinct, input: src, fields: [g]}
    joined: {op: Joiner, input: [both, keys], joinKeys: both.g = keys.g, selectedFields: "keys.g as g, both.x as y"}
    some: {op: Filter, input: joined, where: g > 0, discard: ["false"]}
    rounded: {op: Derive, input: some, fields: {y: "CAST(ROUND(y, 2) AS decimal(8,2))"}}
    whole: {op: Projection, input: thin, convert: {x: int}, rounding: true}
  sinks:
    rounded: {input: rounded, file: rounded.jsonl}
    means: {input: means, file: means.jsonl}
    whole: {input: whole, file: whole.jsonl}
files:
  src.jsonl: |
    {"g": 1, "a": "1.00"}
    {"g": 1, "a": "1.01"}
    {"g": 2, "a": "-18.90"}
expect:
  files:
    rounded.jsonl: |
      {"g": 1, "y": "1.01"}
      {"g": 1, "y": "0.56"}
      {"g": 1, "y": "0.56"}
      {"g": 2, "y": "-18.90"}
      {"g": 2, "y": "-10.50"}
    means.jsonl: |
      {"g": 1, "x": 1.005}
      {"g": 2, "x": -18.9}
    whole.jsonl: |
      {"g": 1, "x": 1}
      {"g": 1, "x": 1}
      {"g": 2, "x": -10}

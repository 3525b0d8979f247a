about: Counts, sums and extremes follow CDAP in what they do with null, and null keys form a group.
snapshot: true
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: string, i: int, b: boolean}}
  stages:
    totals:
      op: GroupByAggregate
      input: src
      groupByFields: g
      numPartitions: 4
      aggregates: >-
        rows:count(*), known:Count(i), gaps:COUNTNULLS(i), kinds : countDistinct( i ), i:sum(i), mean:avg(i),
        least:min(i), most:max(i), every:logicalAnd(b), some:logicalOr(b),
  sinks:
    totals_out: {input: totals, file: totals.jsonl}
files:
  src.jsonl: |
    {"g": "mix", "i": null, "b": null}
    {"g": "mix", "i": 1, "b": true}
    {"g": "mix", "i": 2, "b": false}
    {"g": "mix", "i": 2, "b": true}
    {"g": "nulls", "i": null, "b": null}
    {"g": "nulls", "i": null, "b": null}
    {"g": null, "i": 4, "b": true}
    {"g": null, "i": -5, "b": true}
    {"g": "far", "i": 2147483647, "b": false}
    {"g": "far", "i": 2147483647, "b": false}
    {"g": "far", "i": -2147483648, "b": null}
expect:
  files:
    totals.jsonl: |
      {"g": "mix", "rows": 4, "known": 3, "gaps": 1, "kinds": 2, "i": 5, "mean": 1.6666666666666667, "least": 1, "most": 2, "every": false, "some": true}
      {"g": "nulls", "rows": 2, "known": 0, "gaps": 2, "kinds": 0, "i": null, "mean": null, "least": null, "most": null, "every": true, "some": false}
      {"g": null, "rows": 2, "known": 2, "gaps": 0, "kinds": 2, "i": -1, "mean": -0.5, "least": -5, "most": 4, "every": true, "some": true}
      {"g": "far", "rows": 3, "known": 3, "gaps": 0, "kinds": 2, "i": 2147483646, "mean": 715827882.0, "least": -2147483648, "most": 2147483647, "every": false, "some": false}

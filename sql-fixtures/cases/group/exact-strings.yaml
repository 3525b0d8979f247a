about: Keys and values compare exactly, whatever the column's collation.
pipeline: |
  sources:
    src: {table: words, schema: {k: string, v: string}}
  stages:
    kinds:
      op: GroupByAggregate
      distinctCountsNull: true
      input: src
      groupByFields: k
      aggregates:
        n: countDistinct(v)
        least: min(v)
        most: max(v)
        all: concatDistinct(v)
  sinks:
    kinds_out: {input: kinds, file: kinds.jsonl}
tables:
  words:
    columns: {k: caseless_string, v: caseless_string}
    rows: |
      {"k": "k", "v": "a"}
      {"k": "k", "v": "B"}
      {"k": "k", "v": "b"}
      {"k": "k", "v": "a "}
      {"k": "K", "v": "a"}
      {"k": "k ", "v": "é"}
      {"k": "k ", "v": "e"}
      {"k": "ķ", "v": null}
expect:
  files:
    kinds.jsonl: |
      {"k": "k", "n": 4, "least": "B", "most": "b", "all": "B, a, a , b"}
      {"k": "K", "n": 1, "least": "a", "most": "a", "all": "a"}
      {"k": "k ", "n": 2, "least": "e", "most": "é", "all": "e, é"}
      {"k": "ķ", "n": 1, "least": null, "most": null, "all": ""}

about: Records and unions are keys, and are counted and picked whole.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {g: int, u: [int, long, string, "null"], r: {record: point, fields: {x: int, y: string}}}}
  stages:
    by_union:
      op: GroupByAggregate
      input: src
      groupByFields: u
      aggregates:
        n: count(r)
    by_record:
      op: GroupByAggregate
      input: src
      groupByFields: r
      aggregates:
        n: countNulls(u)
    picks:
      op: GroupByAggregate
      input: src
      groupByFields: g
      aggregates:
        kinds: countDistinct(u)
        first: first(u)
        r: first(r)
        any: any(r)
  sinks:
    by_union_out: {input: by_union, file: by_union.jsonl}
    by_record_out: {input: by_record, file: by_record.jsonl}
    picks_out: {input: picks, file: picks.jsonl}
files:
  src.jsonl: |
    {"g": 1, "u": {"long": 5}, "r": {"x": null, "y": null}}
    {"g": 1, "u": {"int": 5}, "r": {"x": 2, "y": "a"}}
    {"g": 1, "u": {"int": 5}, "r": {"x": 1, "y": null}}
    {"g": 1, "u": null, "r": null}
    {"g": 2, "u": {"string": "5"}, "r": null}
    {"g": 2, "u": null, "r": {"x": null, "y": null}}
expect:
  files:
    by_union.jsonl: |
      {"u": {"int": 5}, "n": 2}
      {"u": {"long": 5}, "n": 1}
      {"u": {"string": "5"}, "n": 0}
      {"u": null, "n": 1}
    by_record.jsonl: |
      {"r": {"x": null, "y": null}, "n": 1}
      {"r": {"x": 2, "y": "a"}, "n": 0}
      {"r": {"x": 1, "y": null}, "n": 0}
      {"r": null, "n": 1}
    picks.jsonl: |
      {"g": 1, "kinds": 2, "first": {"int": 5}, "r": {"x": 1, "y": null}, "any": {"x": 1, "y": null}}
      {"g": 2, "kinds": 1, "first": {"string": "5"}, "r": null, "any": {"x": null, "y": null}}

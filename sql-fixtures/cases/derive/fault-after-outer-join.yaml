about: A fault in a value of both sides of an outer join rejects its row.
pipeline: |
  sources:
    l: {file: l.jsonl, schema: {k: int, n: int}}
    r: {file: r.jsonl, schema: {k: int, m: int}}
  stages:
    joined: {op: Joiner, input: [l, r], joinKeys: l.k = r.k, selectedFields: "l.n as l_n, r.m as m"}
    summed: {op: Derive, input: joined, fields: {s: "(l_n + m) * l_n"}}
  sinks:
    good: {input: summed, file: good.jsonl}
    bad: {input: summed.error, file: bad.jsonl}
files:
  l.jsonl: |
    {"k": 1, "n": 1}
    {"k": 2, "n": 2147483647}
    {"k": 3, "n": 3}
  r.jsonl: |
    {"k": 1, "m": 1}
    {"k": 2, "m": 1}
expect:
  files:
    good.jsonl: |
      {"l_n": 1, "m": 1, "s": 2}
      {"l_n": 3, "m": null, "s": null}
    bad.jsonl: |
      {"l_n": 2147483647, "m": 1}

about: A quotient of decimals is rounded by its exact value, however it is written.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {a: "decimal(20,2)", b: "decimal(6,1)"}}
  stages:
    s:
      op: Derive
      input: src
      rounding: true
      fields:
        cents: CAST(ROUND(a / NULLIF(b, 0), 2) AS decimal(22,2))
        cast: CAST(CASE WHEN b = 0 THEN 0 ELSE a / b END AS decimal(22,2))
        percent: CAST(ROUND((COALESCE(a / NULLIF(b, 0), 1) - 1) * 100) AS decimal(24,0))
        down: CAST(FLOOR(a / NULLIF(b, 0)) AS long)
        up: CAST(CEIL(a / NULLIF(b, 0)) AS long)
  sinks:
    out: {input: s, file: out.jsonl}
files:
  src.jsonl: |
    {"a": "2.01", "b": "2.0"}
    {"a": "2.01", "b": "-2.0"}
    {"a": "0.30", "b": "0.1"}
    {"a": "123456789012345678.01", "b": "2.0"}
    {"a": "1.00", "b": "0.0"}
    {"a": null, "b": "3.0"}
expect:
  files:
    out.jsonl: |
      {"a": "2.01", "b": "2.0", "cents": "1.01", "cast": "1.01", "percent": "1", "down": 1, "up": 2}
      {"a": "2.01", "b": "-2.0", "cents": "-1.01", "cast": "-1.01", "percent": "-201", "down": -2, "up": -1}
      {"a": "0.30", "b": "0.1", "cents": "3.00", "cast": "3.00", "percent": "200", "down": 3, "up": 3}
      {"a": "123456789012345678.01", "b": "2.0", "cents": "61728394506172839.01", "cast": "61728394506172839.01", "percent": "6172839450617283801", "down": 61728394506172839, "up": 61728394506172840}
      {"a": "1.00", "b": "0.0", "cents": null, "cast": "0.00", "percent": "0", "down": null, "up": null}
      {"a": null, "b": "3.0", "cents": null, "cast": null, "percent": "0", "down": null, "up": null}

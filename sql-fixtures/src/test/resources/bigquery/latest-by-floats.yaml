about: A window is partitioned by a double, and NaN is the greatest in its order.
pipeline: |
  sources:
    src: {table: src, schema: {k: double, name: string, v: double, at: double}}
  stages:
    wide: {op: RowDenormalizer, input: src, keyField: k, nameField: name, valueField: v, outputFields: [a], keepTypes: true, orderBy: at, onDuplicate: greatest}
  sinks:
    out: {input: wide, file: out.jsonl}
tables:
  src:
    columns: {k: double, name: string, v: double, at: double}
    rows: |
      {"k": "NaN", "name": "a", "v": 1.5, "at": "NaN"}
      {"k": "NaN", "name": "a", "v": 2.5, "at": "Infinity"}
      {"k": -0.0, "name": "a", "v": "NaN", "at": 1.0}
      {"k": 0.0, "name": "a", "v": 3.5, "at": 1.0}
expect:
  files:
    out.jsonl: |
      {"k": "NaN", "a": 1.5}
      {"k": 0.0, "a": "NaN"}

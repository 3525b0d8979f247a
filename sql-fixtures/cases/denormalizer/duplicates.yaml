about: Among repeats the greatest value wins, unless orderBy picks a row.
snapshot: true
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string, attribute: string, value: string, seen: int}}
  stages:
    greatest:
      op: RowDenormalizer
      onDuplicate: greatest
      input: src
      keyField: id
      nameField: attribute
      valueField: value
      outputFields: "A,B"
    latest:
      op: RowDenormalizer
      input: src
      keyField: id
      nameField: attribute
      valueField: value
      outputFields: "A,B"
      orderBy: seen
  sinks:
    out_greatest: {input: greatest, file: out_greatest.jsonl}
    out_latest: {input: latest, file: out_latest.jsonl}
files:
  src.jsonl: |
    {"id": "k", "attribute": "A", "value": "a", "seen": 1}
    {"id": "k", "attribute": "A", "value": "Z", "seen": 2}
    {"id": "k", "attribute": "B", "value": "x", "seen": 1}
    {"id": "k", "attribute": "B", "value": null, "seen": 2}
expect:
  files:
    out_greatest.jsonl: |
      {"id": "k", "A": "a", "B": "x"}
    out_latest.jsonl: |
      {"id": "k", "A": "Z", "B": null}

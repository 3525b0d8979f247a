about: The greatest text is found by code point, not by a collation or by UTF-16 unit.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string, name: string, value: string}}
  stages:
    wide: {op: RowDenormalizer, onDuplicate: greatest, input: src, keyField: id, nameField: name, valueField: value, outputFields: A}
  sinks:
    out_wide: {input: wide, file: out_wide.jsonl}
files:
  src.jsonl: |
    {"id": "case", "name": "A", "value": "a"}
    {"id": "case", "name": "A", "value": "B"}
    {"id": "accent", "name": "A", "value": "é"}
    {"id": "accent", "name": "A", "value": "z"}
    {"id": "plane", "name": "A", "value": "😀"}
    {"id": "plane", "name": "A", "value": "\uff5e"}
    {"id": "space", "name": "A", "value": "k"}
    {"id": "space", "name": "A", "value": "k "}
    {"id": "null", "name": "A", "value": null}
    {"id": "null", "name": "A", "value": ""}
expect:
  files:
    out_wide.jsonl: |
      {"id": "case", "A": "a"}
      {"id": "accent", "A": "é"}
      {"id": "plane", "A": "😀"}
      {"id": "space", "A": "k "}
      {"id": "null", "A": ""}

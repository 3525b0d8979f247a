about: Kept bytes are ordered without a sign.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: bytes, name: string, value: bytes}}
  stages:
    wide:
      op: RowDenormalizer
      onDuplicate: greatest
      input: src
      keyField: id
      nameField: name
      valueField: value
      outputFields: A
      keepTypes: true
  sinks:
    out_wide: {input: wide, file: out_wide.jsonl}
files:
  src.jsonl: |
    {"id": "AQ==", "name": "A", "value": "fw=="}
    {"id": "AQ==", "name": "A", "value": "gA=="}
    {"id": "AQA=", "name": "A", "value": ""}
expect:
  files:
    out_wide.jsonl: |
      {"id": "AQ==", "A": "gA=="}
      {"id": "AQA=", "A": ""}

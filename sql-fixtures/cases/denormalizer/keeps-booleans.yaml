about: Kept booleans have a greatest value too.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: boolean, name: string, value: boolean}}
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
    {"id": true, "name": "A", "value": false}
    {"id": true, "name": "A", "value": true}
    {"id": false, "name": "A", "value": false}
expect:
  files:
    out_wide.jsonl: |
      {"id": true, "A": true}
      {"id": false, "A": false}

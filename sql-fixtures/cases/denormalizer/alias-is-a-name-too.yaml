about: A row that already bears the alias fills the column.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string, name: string, value: string}}
  stages:
    wide:
      op: RowDenormalizer
      onDuplicate: greatest
      input: src
      keyField: id
      nameField: name
      valueField: value
      outputFields: A
      fieldAliases: "A:Z"
  sinks:
    out_wide: {input: wide, file: out_wide.jsonl}
files:
  src.jsonl: |
    {"id": "k", "name": "A", "value": "1"}
    {"id": "l", "name": "Z", "value": "2"}
    {"id": "m", "name": "A", "value": "3"}
    {"id": "m", "name": "Z", "value": "4"}
expect:
  files:
    out_wide.jsonl: |
      {"id": "k", "Z": "1"}
      {"id": "l", "Z": "2"}
      {"id": "m", "Z": "4"}

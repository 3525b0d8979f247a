about: Keys, names and values are exact in columns whose collation ignores case.
pipeline: |
  sources:
    src: {table: facts, schema: {id: string, name: string, value: string}}
  stages:
    wide:
      op: RowDenormalizer
      onDuplicate: greatest
      input: src
      keyField: id
      nameField: name
      valueField: value
      outputFields: colour
  sinks:
    out_wide: {input: wide, file: out_wide.jsonl}
tables:
  facts:
    columns: {id: caseless_string, name: caseless_string, value: caseless_string}
    rows: |
      {"id": "k", "name": "colour", "value": "a"}
      {"id": "k", "name": "colour", "value": "B"}
      {"id": "K", "name": "COLOUR", "value": "x"}
expect:
  files:
    out_wide.jsonl: |
      {"id": "k", "colour": "a"}
      {"id": "K", "colour": null}

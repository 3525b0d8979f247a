about: Nine beats ten as text, and loses as a number.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, name: string, value: int}}
  stages:
    text: {op: RowDenormalizer, onDuplicate: greatest, input: src, keyField: id, nameField: name, valueField: value, outputFields: A}
    typed:
      op: RowDenormalizer
      onDuplicate: greatest
      input: src
      keyField: id
      nameField: name
      valueField: value
      outputFields: A
      keepTypes: true
  sinks:
    out_text: {input: text, file: out_text.jsonl}
    out_typed: {input: typed, file: out_typed.jsonl}
files:
  src.jsonl: |
    {"id": 1, "name": "A", "value": 9}
    {"id": 1, "name": "A", "value": 10}
expect:
  files:
    out_text.jsonl: |
      {"id": "1", "A": "9"}
    out_typed.jsonl: |
      {"id": 1, "A": 10}

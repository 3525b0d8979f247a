about: The last row wins even with a null value; a null order is first, and ties take the greatest value.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string, name: string, value: string, at: int}}
  stages:
    wide:
      op: RowDenormalizer
      onDuplicate: greatest
      input: src
      keyField: id
      nameField: name
      valueField: value
      outputFields: A
      orderBy: at
  sinks:
    out_wide: {input: wide, file: out_wide.jsonl}
files:
  src.jsonl: |
    {"id": "erased", "name": "A", "value": "old", "at": 1}
    {"id": "erased", "name": "A", "value": null, "at": 2}
    {"id": "numeric", "name": "A", "value": "z", "at": 9}
    {"id": "numeric", "name": "A", "value": "a", "at": 10}
    {"id": "undated", "name": "A", "value": "z", "at": null}
    {"id": "undated", "name": "A", "value": "a", "at": -5}
    {"id": "tie", "name": "A", "value": "B", "at": 1}
    {"id": "tie", "name": "A", "value": "a", "at": 1}
    {"id": "tie", "name": "A", "value": null, "at": 1}
    {"id": "never", "name": "A", "value": "a", "at": null}
    {"id": "never", "name": "A", "value": "b", "at": null}
expect:
  files:
    out_wide.jsonl: |
      {"id": "erased", "A": null}
      {"id": "numeric", "A": "a"}
      {"id": "undated", "A": "a"}
      {"id": "tie", "A": "a"}
      {"id": "never", "A": "b"}

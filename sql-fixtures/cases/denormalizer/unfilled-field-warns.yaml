about: A field that no row fills is named, with the attributes that are not listed.
filesOnly: Only a run lists the attributes.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string not null, attribute: string, value: string, seen: int}}
  stages:
    wide: {op: RowDenormalizer, input: src, keyField: id, nameField: attribute, valueField: value, outputFields: [price]}
    shown: {op: Projection, input: wide, keep: [id, price]}
  sinks:
    out: {input: shown, file: out.jsonl}
files:
  src.jsonl: |
    {"id": "k7", "attribute": "cost", "value": "9.5", "seen": 1}
expect:
  says: [no row fills field "price", unlisted attributes "cost"]
  files:
    out.jsonl: |
      {"id": "k7", "price": null}

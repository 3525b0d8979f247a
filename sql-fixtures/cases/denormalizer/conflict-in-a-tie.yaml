about: An orderBy that does not tell two values apart settles nothing.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string not null, attribute: string, value: string, seen: int}}
  stages:
    wide: {op: RowDenormalizer, input: src, keyField: id, nameField: attribute, valueField: value, orderBy: seen, outputFields: [price]}
    shown: {op: Projection, input: wide, keep: [id, price]}
  sinks:
    out: {input: shown, file: out.jsonl}
files:
  src.jsonl: |
    {"id": "k7", "attribute": "price", "value": "9.5", "seen": 1}
    {"id": "k7", "attribute": "price", "value": null, "seen": 1}
    {"id": "k7", "attribute": "price", "value": "10", "seen": 1}
    {"id": "k8", "attribute": "price", "value": "3", "seen": 1}
expect:
  exit: 1
  says: [different values, k7, price, orderBy]

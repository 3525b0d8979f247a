about: Each output field takes its own value field, and an unlisted name is rejected.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string, name: string, text: string, number: "decimal(8,2)", flag: boolean}}
  stages:
    wide:
      op: RowDenormalizer
      input: src
      keyField: id
      nameField: name
      valueField: text
      valueFields: {price: number, sold: flag}
      outputFields: [title, price, sold]
      keepTypes: true
      onUnknownName: reject
  sinks:
    wide_out: {input: wide, file: wide.jsonl}
    wide_error_out: {input: wide.error, file: wide_error.jsonl}
files:
  src.jsonl: |
    {"id": "k", "name": "title", "text": "Bolt", "number": "1.00", "flag": null}
    {"id": "k", "name": "title", "text": "Bolt", "number": "2.00", "flag": null}
    {"id": "k", "name": "price", "text": "x", "number": "0.25", "flag": null}
    {"id": "k", "name": "sold", "text": null, "number": null, "flag": false}
    {"id": "j", "name": "colour", "text": "red", "number": null, "flag": null}
    {"id": "k", "name": null, "text": "red", "number": null, "flag": null}
expect:
  files:
    wide.jsonl: |
      {"id":"k","title":"Bolt","price":"0.25","sold":false}
    wide_error.jsonl: |
      {"id":"j","name":"colour","text":"red","number":null,"flag":null}
      {"id":"k","name":null,"text":"red","number":null,"flag":null}

about: The hint for a misspelt input includes a source that has an error of its own.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: lnog}}
    people: {file: people.jsonl, schema: {id: long}}
  sinks:
    out: {input: order, file: out.jsonl}
expect:
  exit: 2
  says: ["did you mean 'orders'"]

about: Null and an empty array keep their rows, and a null element has a position.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, prices: "array<decimal(22,2)>", tags: array<string>}}
  stages:
    in_prices: {op: Explode, input: src, field: prices, positionField: at}
    prices: {op: Projection, input: in_prices, drop: tags}
    in_tags: {op: Explode, input: src, field: tags}
    tags: {op: Projection, input: in_tags, drop: prices}
  sinks:
    prices_out: {input: prices, file: prices.jsonl}
    tags_out: {input: tags, file: tags.jsonl}
files:
  src.jsonl: |
    {"id": 1, "prices": ["1.50", null, "12345678901234567890.01"], "tags": ["a\"b", "", "😀"]}
    {"id": 2, "prices": [], "tags": ["null"]}
    {"id": 3, "prices": null, "tags": null}
expect:
  files:
    prices.jsonl: |
      {"id":1,"prices":"1.50","at":1}
      {"id":1,"prices":null,"at":2}
      {"id":1,"prices":"12345678901234567890.01","at":3}
      {"id":2,"prices":null,"at":null}
      {"id":3,"prices":null,"at":null}
    tags.jsonl: |
      {"id":1,"tags":"a\"b"}
      {"id":1,"tags":""}
      {"id":1,"tags":"😀"}
      {"id":2,"tags":"null"}
      {"id":3,"tags":null}

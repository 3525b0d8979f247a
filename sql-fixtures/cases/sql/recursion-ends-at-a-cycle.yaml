about: Under UNION, a row that is there already recurs no further.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    ring:
      op: Sql
      input: [orders, people]
      query: |
        with recursive ring (i) as (select 0 union select (i + 2) % 5 from ring) select i from ring
  sinks:
    ring_out: {input: ring, file: ring.jsonl}
files:
  orders.jsonl: |
    {"id": 1, "who": "ann", "amount": "10.00"}
    {"id": 2, "who": "ann", "amount": "30.50"}
    {"id": 3, "who": "Ann", "amount": "30.50"}
    {"id": 4, "who": "bo", "amount": null}
    {"id": 5, "who": null, "amount": "5.00"}
  people.jsonl: |
    {"who": "ann", "city": "Cork", "boss": null}
    {"who": "bo", "city": "Cork", "boss": "ann"}
    {"who": "cy", "city": "Oslo", "boss": "bo"}
    {"who": null, "city": "Rome", "boss": "bo"}
expect:
  files:
    ring.jsonl: |
      {"i":0}
      {"i":2}
      {"i":4}
      {"i":1}
      {"i":3}

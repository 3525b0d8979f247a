about: A fault counts only for a row that the joins and the other conditions let through.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    safe:
      op: Sql
      input: [orders, people]
      query: |
        select o.id, 100 / (o.id - 3) as ratio,
          case when p.who = 'bo' then (select id from orders x where x.who = p.who) end as only
        from orders o join people p on o.who = p.who
        where 10 / (o.id - 5) < 0 and o.id <> 5
  sinks:
    safe_out: {input: safe, file: safe.jsonl}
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
    safe.jsonl: |
      {"id":1,"ratio":-50,"only":null}
      {"id":2,"ratio":-100,"only":null}
      {"id":4,"ratio":100,"only":4}

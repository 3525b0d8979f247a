about: A recursive query takes the types that its rounds need.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    chain:
      op: Sql
      input: [orders, people]
      query: |
        with recursive chain as (
          select who, 1 as depth, who as path from people where boss is null
          union all
          select p.who, depth + 1, path || '/' || coalesce(p.who, '?') from people p join chain c on p.boss = c.who)
        select * from chain
    counted:
      op: Sql
      input: [orders, people]
      query: |
        with recursive n (i, total) as (values (1, 0) union all select i + 1, total + 0.5 from n where i < 4) select * from n
  sinks:
    chain_out: {input: chain, file: chain.jsonl}
    counted_out: {input: counted, file: counted.jsonl}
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
    chain.jsonl: |
      {"who":"ann","depth":1,"path":"ann"}
      {"who":"bo","depth":2,"path":"ann/bo"}
      {"who":null,"depth":3,"path":"ann/bo/?"}
      {"who":"cy","depth":3,"path":"ann/bo/cy"}
    counted.jsonl: |
      {"i":1,"total":"0.0"}
      {"i":2,"total":"0.5"}
      {"i":3,"total":"1.0"}
      {"i":4,"total":"1.5"}

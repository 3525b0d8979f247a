about: The count of an empty group is 0, NOT IN over a null is null, and ALL of no rows is true.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    each:
      op: Sql
      input: [orders, people]
      query: |
        select city,
          (select count(*) from orders o where o.who = p.who) as orders,
          (select amount from orders o where o.who = p.who order by id desc limit 1) as latest,
          (select city from people b where b.who = p.boss) as boss_city,
          who not in (select who from orders) as idle,
          20 < all (select amount from orders o where o.who = p.who) as large,
          (select max(id) from orders) as last_id
        from people p
    tested:
      op: Sql
      input: [orders, people]
      query: |
        select who, city from people p
        where exists (select * from orders o where o.who = p.who and o.id > 1)
          and (city, 1) not in (select city, 1 from people where boss = 'cy')
          and (who, 4) in (select who, id from orders)
  sinks:
    each_out: {input: each, file: each.jsonl}
    tested_out: {input: tested, file: tested.jsonl}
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
    each.jsonl: |
      {"city":"Cork","orders":2,"latest":"30.50","boss_city":null,"idle":false,"large":false,"last_id":5}
      {"city":"Cork","orders":1,"latest":null,"boss_city":"Cork","idle":false,"large":null,"last_id":5}
      {"city":"Oslo","orders":0,"latest":null,"boss_city":"Cork","idle":null,"large":true,"last_id":5}
      {"city":"Rome","orders":0,"latest":null,"boss_city":"Cork","idle":null,"large":true,"last_id":5}
    tested.jsonl: |
      {"who":"bo","city":"Cork"}

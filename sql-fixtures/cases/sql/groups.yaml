about: Grouping sets, HAVING, QUALIFY and limits.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    rolled:
      op: Sql
      input: [orders, people]
      query: |
        select city, o.who, grouping(city, o.who) as level, sum(amount) as total from orders o join people p on o.who = p.who group by rollup (city, o.who)
    cubed:
      op: Sql
      input: [orders, people]
      query: |
        select id > 2 as late, who, count(*) as n from orders group by cube (1, who) having n > 1
    best:
      op: Sql
      input: [orders, people]
      query: |
        select who, id, rank() over w as place from orders window w as (partition by who order by id desc) qualify place = 1
    paged:
      op: Sql
      input: [orders, people]
      query: |
        with priced (price) as (select distinct amount from orders) select price from priced order by price desc offset 1 rows fetch next 2 rows only
  sinks:
    rolled_out: {input: rolled, file: rolled.jsonl}
    cubed_out: {input: cubed, file: cubed.jsonl}
    best_out: {input: best, file: best.jsonl}
    paged_out: {input: paged, file: paged.jsonl}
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
    best.jsonl: |
      {"who":"ann","id":2,"place":1}
      {"who":"Ann","id":3,"place":1}
      {"who":"bo","id":4,"place":1}
      {"who":null,"id":5,"place":1}
    cubed.jsonl: |
      {"late":false,"who":"ann","n":2}
      {"late":false,"who":null,"n":2}
      {"late":true,"who":null,"n":3}
      {"late":null,"who":"ann","n":2}
      {"late":null,"who":null,"n":5}
    paged.jsonl: |
      {"price":"10.00"}
      {"price":"5.00"}
    rolled.jsonl: |
      {"city":"Cork","who":"ann","level":0,"total":"40.50"}
      {"city":"Cork","who":"bo","level":0,"total":null}
      {"city":"Cork","who":null,"level":1,"total":"40.50"}
      {"city":null,"who":null,"level":3,"total":"40.50"}

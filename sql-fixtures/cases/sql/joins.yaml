about: USING gives one column, a condition in ON is not one in WHERE, and a repeated or unnamed column is named by its position.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    merged:
      op: Sql
      input: [orders, people]
      query: |
        select * from orders full join people using (who)
    in_on:
      op: Sql
      input: [orders, people]
      query: |
        select p.who, o.id, o.who, o.id * 2 from people p left join orders o on o.who = p.who and o.amount > 20
    commas:
      op: Sql
      input: [orders, people]
      query: |
        select ID, City from orders o, people p where o.who = p.who or o.id = 5 and p.who is null
    natural:
      op: Sql
      input: [orders, people]
      query: |
        select who, id, city from orders natural right join people
  sinks:
    merged_out: {input: merged, file: merged.jsonl}
    in_on_out: {input: in_on, file: in_on.jsonl}
    commas_out: {input: commas, file: commas.jsonl}
    natural_out: {input: natural, file: natural.jsonl}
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
    commas.jsonl: |
      {"id":1,"city":"Cork"}
      {"id":2,"city":"Cork"}
      {"id":4,"city":"Cork"}
      {"id":5,"city":"Rome"}
    in_on.jsonl: |
      {"who":"ann","id":2,"column_3":"ann","column_4":4}
      {"who":"bo","id":null,"column_3":null,"column_4":null}
      {"who":"cy","id":null,"column_3":null,"column_4":null}
      {"who":null,"id":null,"column_3":null,"column_4":null}
    merged.jsonl: |
      {"who":"ann","id":1,"amount":"10.00","city":"Cork","boss":null}
      {"who":"ann","id":2,"amount":"30.50","city":"Cork","boss":null}
      {"who":"Ann","id":3,"amount":"30.50","city":null,"boss":null}
      {"who":"bo","id":4,"amount":null,"city":"Cork","boss":"ann"}
      {"who":null,"id":5,"amount":"5.00","city":null,"boss":null}
      {"who":"cy","id":null,"amount":null,"city":"Oslo","boss":"bo"}
      {"who":null,"id":null,"amount":null,"city":"Rome","boss":"bo"}
    natural.jsonl: |
      {"who":"ann","id":1,"city":"Cork"}
      {"who":"ann","id":2,"city":"Cork"}
      {"who":"bo","id":4,"city":"Cork"}
      {"who":"cy","id":null,"city":"Oslo"}
      {"who":null,"id":null,"city":"Rome"}

about: ALL counts copies, and a bare NULL takes the type of the other arms.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    once:
      op: Sql
      input: [orders, people]
      query: |
        select who, null as n from orders union select who, 1.5 from people union values ('zed', 2)
    less:
      op: Sql
      input: [orders, people]
      query: |
        select who from orders except all select who from people
    both:
      op: Sql
      input: [orders, people]
      query: |
        select amount from orders intersect all select amount from orders where id > 1
  sinks:
    once_out: {input: once, file: once.jsonl}
    less_out: {input: less, file: less.jsonl}
    both_out: {input: both, file: both.jsonl}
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
    both.jsonl: |
      {"amount":null}
      {"amount":"5.00"}
      {"amount":"30.50"}
      {"amount":"30.50"}
    less.jsonl: |
      {"who":"Ann"}
      {"who":"ann"}
    once.jsonl: |
      {"who":null,"n":null}
      {"who":null,"n":"1.5"}
      {"who":"Ann","n":null}
      {"who":"ann","n":null}
      {"who":"ann","n":"1.5"}
      {"who":"bo","n":null}
      {"who":"bo","n":"1.5"}
      {"who":"cy","n":"1.5"}
      {"who":"zed","n":"2.0"}

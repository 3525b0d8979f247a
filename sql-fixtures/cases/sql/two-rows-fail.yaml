about: A scalar subquery of two rows fails the run.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    latest:
      op: Sql
      input: [orders, people]
      query: |
        select city, (select id from orders o where o.who = p.who) as id from people p
  sinks:
    latest_out: {input: latest, file: latest.jsonl}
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
  exit: 1
  says:
    - "latest"
    - "gives more than one row"

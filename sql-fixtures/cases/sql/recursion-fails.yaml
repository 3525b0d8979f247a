about: A fault in any round fails the run.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    powers:
      op: Sql
      input: [orders, people]
      query: |
        with recursive p (n) as (select 1 union all select n * 1000 from p) select max(n) from p
  sinks:
    powers_out: {input: powers, file: powers.jsonl}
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
    - "stage 'powers'"
    - "overflows int"

about: Each mistake is named at its line and column, all at once.
pipeline: |
  sources:
    orders: {file: orders.jsonl, schema: {id: int, who: string, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, city: string, boss: string}}
  stages:
    typos:
      op: Sql
      input: [orders, people]
      query: |
        select
          amont
        from orders, people
        where who is null
    missing:
      op: Sql
      input: [orders, people]
      query: |
        select x from "order"
    two:
      op: Sql
      input: [orders, people]
      query: |
        select 1; select 2
    loose:
      op: Sql
      input: [orders, people]
      query: |
        select id, count(*) from orders group by who
    write:
      op: Sql
      input: [orders, people]
      query: |
        delete from orders
  sinks:
    typos_out: {input: typos, file: typos.jsonl}
    missing_out: {input: missing, file: missing.jsonl}
    two_out: {input: two, file: two.jsonl}
    loose_out: {input: loose, file: loose.jsonl}
    write_out: {input: write, file: write.jsonl}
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
  exit: 2
  says:
    - "pipeline.yaml:10:9: error: stage 'typos' has no column 'amont'"
    - "did you mean 'amount'"
    - "pipeline.yaml:12:13: error: stage 'typos' has several columns that 'who' could mean"
    - "has no input 'order'"
    - "A stage holds one query"
    - "neither a key nor inside an aggregate"
    - "stage 'write'"

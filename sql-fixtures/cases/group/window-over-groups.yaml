about: A window sees the groups.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    people: {op: GroupByAggregate, input: src, groupByFields: who, aggregates: {place: RANK() OVER (ORDER BY sum(amount) DESC), all: SUM(count(*)) OVER ()}}
  sinks:
    people_out: {input: people, file: people.jsonl}
files:
  src.jsonl: |
    {"id": 1, "who": "ann", "day": "2024-01-31", "amount": "10.00"}
    {"id": 2, "who": "ann", "day": "2024-02-01", "amount": "30.50"}
    {"id": 3, "who": "ann", "day": "2024-02-01", "amount": "-9.25"}
    {"id": 4, "who": "Ann", "day": "2024-03-10", "amount": null}
    {"id": 5, "who": "Ann", "day": null, "amount": "7.00"}
    {"id": 6, "who": null, "day": "2023-12-31", "amount": "5.00"}
    {"id": 6, "who": null, "day": "2023-12-31", "amount": "5.00"}
    {"id": 7, "who": "ann", "day": "2024-02-08", "amount": "9.00"}
expect:
  files:
    people.jsonl: |
      {"who":null,"place":2,"all":8}
      {"who":"Ann","place":3,"all":8}
      {"who":"ann","place":1,"all":8}

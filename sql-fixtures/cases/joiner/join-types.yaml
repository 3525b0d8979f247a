about: A semi or an anti join gives each row of its first input once.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
    people: {file: people.jsonl, schema: {who: string, since: int}}
  stages:
    buyers: {op: Joiner, input: [people, src], joinType: semi, joinKeys: people.who = src.who}
    idle: {op: Joiner, input: [people, src], joinType: anti, joinKeys: people.who = src.who}
    nameless: {op: Joiner, input: [people, src], joinType: semi, joinKeys: people.who = src.who, joinNullKeys: true}
    early: {op: Joiner, input: [people, src], joinType: semi, conditionExpression: since < id - 4 OR people.who IS NULL}
    late: {op: Joiner, input: [people, src], joinType: anti, conditionExpression: since < id}
    in_two: {op: Top, input: src, orderBy: id, limit: 2}
    pairs: {op: Joiner, input: [people, in_two], joinType: cross, selectedFields: [people.*, in_two.id]}
    right: {op: Joiner, input: [in_two, people], joinType: right, joinKeys: in_two.id = people.since, selectedFields: [in_two.id, people.*]}
  sinks:
    buyers_out: {input: buyers, file: buyers.jsonl}
    idle_out: {input: idle, file: idle.jsonl}
    nameless_out: {input: nameless, file: nameless.jsonl}
    early_out: {input: early, file: early.jsonl}
    late_out: {input: late, file: late.jsonl}
    pairs_out: {input: pairs, file: pairs.jsonl}
    right_out: {input: right, file: right.jsonl}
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
  people.jsonl: |
    {"who": "ann", "since": 1}
    {"who": "ann", "since": 1}
    {"who": "cy", "since": 9}
    {"who": "ann ", "since": 2}
    {"who": null, "since": 3}
expect:
  files:
    buyers.jsonl: |
      {"who":"ann","since":1}
      {"who":"ann","since":1}
    early.jsonl: |
      {"who":"ann","since":1}
      {"who":"ann","since":1}
      {"who":"ann ","since":2}
      {"who":null,"since":3}
    idle.jsonl: |
      {"who":"cy","since":9}
      {"who":"ann ","since":2}
      {"who":null,"since":3}
    late.jsonl: |
      {"who":"cy","since":9}
    nameless.jsonl: |
      {"who":"ann","since":1}
      {"who":"ann","since":1}
      {"who":null,"since":3}
    pairs.jsonl: |
      {"who":"ann","since":1,"id":1}
      {"who":"ann","since":1,"id":2}
      {"who":"ann","since":1,"id":1}
      {"who":"ann","since":1,"id":2}
      {"who":"cy","since":9,"id":1}
      {"who":"cy","since":9,"id":2}
      {"who":"ann ","since":2,"id":1}
      {"who":"ann ","since":2,"id":2}
      {"who":null,"since":3,"id":1}
      {"who":null,"since":3,"id":2}
    right.jsonl: |
      {"id":1,"who":"ann","since":1}
      {"id":1,"who":"ann","since":1}
      {"id":null,"who":"cy","since":9}
      {"id":2,"who":"ann ","since":2}
      {"id":null,"who":null,"since":3}

about: Aggregates and keys are expressions. Without keys there is one row, even for no input.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    monthly:
      op: GroupByAggregate
      input: src
      groupByFields: [{month: "DATE_TRUNC('month', day)"}, id > 2 AS late]
      aggregates:
        twice: sum(amount * 2)
        people: count(distinct who)
        large: count(*) filter (where amount > 8)
        spread: max(amount) - min(amount)
        first: first(who)
    whole:
      op: GroupByAggregate
      input: src
      aggregates:
        middle: median(id)
        high: percentile_cont(0.9) within group (order by amount)
        low: percentile_disc(0.25) within group (order by day)
        once: sum(distinct amount)
        names: string_agg(who, '/' order by id desc)
    in_none: {op: Filter, input: src, where: id < 0, discard: ["false"]}
    empty:
      op: GroupByAggregate
      input: in_none
      aggregates: {n: count(*), total: sum(amount), last: max(who), middle: median(id), one: 1 + count(id)}
  sinks:
    monthly_out: {input: monthly, file: monthly.jsonl}
    whole_out: {input: whole, file: whole.jsonl}
    empty_out: {input: empty, file: empty.jsonl}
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
    empty.jsonl: |
      {"n":0,"total":null,"last":null,"middle":null,"one":1}
    monthly.jsonl: |
      {"month":null,"late":true,"twice":"14.00","people":1,"large":0,"spread":"0.00","first":"Ann"}
      {"month":"2023-12-01","late":true,"twice":"20.00","people":0,"large":0,"spread":"0.00","first":null}
      {"month":"2024-01-01","late":false,"twice":"20.00","people":1,"large":1,"spread":"0.00","first":"ann"}
      {"month":"2024-02-01","late":false,"twice":"61.00","people":1,"large":1,"spread":"0.00","first":"ann"}
      {"month":"2024-02-01","late":true,"twice":"-0.50","people":1,"large":1,"spread":"18.25","first":"ann"}
      {"month":"2024-03-01","late":true,"twice":null,"people":1,"large":0,"spread":null,"first":"Ann"}
    whole.jsonl: |
      {"middle":4.5,"high":18.2,"low":"2023-12-31","once":"52.25","names":"ann/Ann/Ann/ann/ann/ann"}

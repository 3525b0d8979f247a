about: A frame of RANGE goes by the distance between keys. Rows with a null key are a frame of their own.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        week: SUM(amount) OVER (ORDER BY day RANGE BETWEEN INTERVAL '7' DAY PRECEDING AND CURRENT ROW)
        near: COUNT(*) OVER (ORDER BY id DESC RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING)
  sinks:
    out: {input: computed, file: out.jsonl}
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
    out.jsonl: |
      {"id":1,"who":"ann","day":"2024-01-31","amount":"10.00","week":"10.00","near":2}
      {"id":2,"who":"ann","day":"2024-02-01","amount":"30.50","week":"31.25","near":3}
      {"id":3,"who":"ann","day":"2024-02-01","amount":"-9.25","week":"31.25","near":4}
      {"id":4,"who":"Ann","day":"2024-03-10","amount":null,"week":null,"near":4}
      {"id":5,"who":"Ann","day":null,"amount":"7.00","week":"7.00","near":5}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","week":"10.00","near":5}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","week":"10.00","near":5}
      {"id":7,"who":"ann","day":"2024-02-08","amount":"9.00","week":"30.25","near":4}

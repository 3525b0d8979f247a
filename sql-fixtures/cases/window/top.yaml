about: Ties go by the other fields, and nulls are last unless told.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    best: {op: Top, input: src, orderBy: [day desc], limit: 3}
    blank: {op: Top, input: src, orderBy: [amount nulls first, who desc], limit: 2}
    each: {op: Top, input: src, partitionBy: [who], orderBy: [amount desc], limit: 2}
    latest: {op: Deduplicate, input: src, uniqueFields: [who], orderBy: [day desc, amount]}
  sinks:
    best_out: {input: best, file: best.jsonl}
    blank_out: {input: blank, file: blank.jsonl}
    each_out: {input: each, file: each.jsonl}
    latest_out: {input: latest, file: latest.jsonl}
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
    best.jsonl: |
      {"id":4,"who":"Ann","day":"2024-03-10","amount":null}
      {"id":7,"who":"ann","day":"2024-02-08","amount":"9.00"}
      {"id":2,"who":"ann","day":"2024-02-01","amount":"30.50"}
    blank.jsonl: |
      {"id":4,"who":"Ann","day":"2024-03-10","amount":null}
      {"id":3,"who":"ann","day":"2024-02-01","amount":"-9.25"}
    each.jsonl: |
      {"id":1,"who":"ann","day":"2024-01-31","amount":"10.00"}
      {"id":2,"who":"ann","day":"2024-02-01","amount":"30.50"}
      {"id":4,"who":"Ann","day":"2024-03-10","amount":null}
      {"id":5,"who":"Ann","day":null,"amount":"7.00"}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00"}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00"}
    latest.jsonl: |
      {"id":4,"who":"Ann","day":"2024-03-10","amount":null}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00"}
      {"id":7,"who":"ann","day":"2024-02-08","amount":"9.00"}

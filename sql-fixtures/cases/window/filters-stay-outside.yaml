about: A filter that follows a window or a limit does not change the rows that it sees.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    in_numbered: {op: Derive, input: src, fields: {n: COUNT(*) OVER ()}}
    counted: {op: Filter, input: in_numbered, where: id > 5, discard: ["false"]}
    in_top: {op: Top, input: src, orderBy: [id], limit: 3}
    limited: {op: Filter, input: in_top, where: id > 1, discard: ["false"]}
    latest:
      op: Filter
      input: src
      where: id > 2 AND ROW_NUMBER() OVER (PARTITION BY who ORDER BY day DESC) = 2
      discard: ["false"]
  sinks:
    counted_out: {input: counted, file: counted.jsonl}
    limited_out: {input: limited, file: limited.jsonl}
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
    counted.jsonl: |
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","n":8}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","n":8}
      {"id":7,"who":"ann","day":"2024-02-08","amount":"9.00","n":8}
    latest.jsonl: |
      {"id":5,"who":"Ann","day":null,"amount":"7.00"}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00"}
    limited.jsonl: |
      {"id":2,"who":"ann","day":"2024-02-01","amount":"30.50"}
      {"id":3,"who":"ann","day":"2024-02-01","amount":"-9.25"}

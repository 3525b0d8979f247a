about: The default frame ends with the rows that tie.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        running: SUM(amount) OVER (PARTITION BY who ORDER BY day)
        moving: AVG(amount) OVER (ORDER BY day ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)
        earlier: SUM(id) OVER (ORDER BY day ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
        least: MIN(amount) OVER (PARTITION BY who)
        latest: MAX(day) OVER (ORDER BY id)
        people: COUNT(DISTINCT who) OVER ()
        large: COUNT(*) FILTER (WHERE amount > 8) OVER (PARTITION BY who)
        spread: ROUND(VAR_SAMP(id) OVER (PARTITION BY who), 6)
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
      {"id":1,"who":"ann","day":"2024-01-31","amount":"10.00","running":"10.00","moving":7.5,"earlier":12,"least":"-9.25","latest":"2024-01-31","people":2,"large":3,"spread":6.916667}
      {"id":2,"who":"ann","day":"2024-02-01","amount":"30.50","running":"31.25","moving":20.25,"earlier":13,"least":"-9.25","latest":"2024-02-01","people":2,"large":3,"spread":6.916667}
      {"id":3,"who":"ann","day":"2024-02-01","amount":"-9.25","running":"31.25","moving":10.625,"earlier":15,"least":"-9.25","latest":"2024-02-01","people":2,"large":3,"spread":6.916667}
      {"id":4,"who":"Ann","day":"2024-03-10","amount":null,"running":null,"moving":9.0,"earlier":25,"least":"7.00","latest":"2024-03-10","people":2,"large":0,"spread":0.5}
      {"id":5,"who":"Ann","day":null,"amount":"7.00","running":"7.00","moving":7.0,"earlier":29,"least":"7.00","latest":"2024-03-10","people":2,"large":0,"spread":0.5}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","running":"10.00","moving":5.0,"earlier":null,"least":"5.00","latest":"2024-03-10","people":2,"large":0,"spread":0.0}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","running":"10.00","moving":5.0,"earlier":6,"least":"5.00","latest":"2024-03-10","people":2,"large":0,"spread":0.0}
      {"id":7,"who":"ann","day":"2024-02-08","amount":"9.00","running":"40.25","moving":-0.125,"earlier":18,"least":"-9.25","latest":"2024-03-10","people":2,"large":3,"spread":6.916667}

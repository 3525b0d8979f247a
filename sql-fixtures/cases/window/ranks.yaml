about: Nulls are last in both directions, and ties go by the rows' values.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: int, who: string, day: date, amount: "decimal(8,2)"}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        number: ROW_NUMBER() OVER (ORDER BY day DESC)
        place: RANK() OVER (PARTITION BY who ORDER BY day)
        dense: DENSE_RANK() OVER (ORDER BY amount DESC NULLS FIRST)
        behind: number - 9
        third: NTILE(3) OVER (ORDER BY who)
        share: CUME_DIST() OVER (ORDER BY day)
        before: LAG(amount) OVER (PARTITION BY who ORDER BY day)
        after: LEAD(who, 2, 'none') OVER (ORDER BY id)
        first: FIRST_VALUE(amount) OVER (PARTITION BY who ORDER BY day)
        last: LAST_VALUE(id) OVER (PARTITION BY who ORDER BY day)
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
      {"id":1,"who":"ann","day":"2024-01-31","amount":"10.00","number":5,"place":1,"dense":3,"behind":-4,"third":1,"share":0.375,"before":null,"after":"ann","first":"10.00","last":1}
      {"id":2,"who":"ann","day":"2024-02-01","amount":"30.50","number":3,"place":2,"dense":2,"behind":-6,"third":2,"share":0.625,"before":"10.00","after":"Ann","first":"10.00","last":3}
      {"id":3,"who":"ann","day":"2024-02-01","amount":"-9.25","number":4,"place":2,"dense":7,"behind":-5,"third":2,"share":0.625,"before":"30.50","after":"Ann","first":"10.00","last":3}
      {"id":4,"who":"Ann","day":"2024-03-10","amount":null,"number":1,"place":1,"dense":1,"behind":-8,"third":1,"share":0.875,"before":null,"after":null,"first":null,"last":4}
      {"id":5,"who":"Ann","day":null,"amount":"7.00","number":8,"place":2,"dense":5,"behind":-1,"third":1,"share":1.0,"before":null,"after":null,"first":null,"last":5}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","number":6,"place":1,"dense":6,"behind":-3,"third":3,"share":0.25,"before":null,"after":"ann","first":"5.00","last":6}
      {"id":6,"who":null,"day":"2023-12-31","amount":"5.00","number":7,"place":1,"dense":6,"behind":-2,"third":3,"share":0.25,"before":"5.00","after":"none","first":"5.00","last":6}
      {"id":7,"who":"ann","day":"2024-02-08","amount":"9.00","number":2,"place":4,"dense":4,"behind":-7,"third":2,"share":0.75,"before":"-9.25","after":"none","first":"10.00","last":7}

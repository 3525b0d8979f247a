about: Month ends, leap days and week 53.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {day: date, n: int}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        year: DATE_TRUNC('year', day)
        quarter: DATE_TRUNC('quarter', day)
        month: DATE_TRUNC('month', day)
        monday: DATE_TRUNC('week', day)
        moved: ADD_MONTHS(day, n)
        year_ago: day - INTERVAL '1' YEAR
        last: LAST_DAY(day)
        week: EXTRACT(ISOYEAR FROM day) * 100 + EXTRACT(WEEK FROM day)
        weekday: EXTRACT(ISODOW FROM day) * 10 + EXTRACT(DOW FROM day)
        q: QUARTER(day)
        months: TIMESTAMPDIFF(MONTH, day, DATE '2024-02-29')
        weeks: TIMESTAMPDIFF(WEEK, day, DATE '2024-02-29')
        digits: FORMAT_DATE(day, 'dd/MM/yyyy')
        words: FORMAT_DATE(day, 'EEEE, d MMMM yy')
        back: TO_DATE(digits, 'dd/MM/yyyy')
  sinks:
    out: {input: computed, file: out.jsonl}
files:
  src.jsonl: |
    {"day": "2024-01-31", "n": 1}
    {"day": "2024-02-29", "n": 12}
    {"day": "2023-03-31", "n": -1}
    {"day": "2020-12-31", "n": 2}
    {"day": "2021-01-03", "n": -11}
    {"day": "2024-12-30", "n": 0}
    {"day": "1969-12-28", "n": null}
    {"day": "2000-02-29", "n": 1200}
    {"day": null, "n": 1}
expect:
  files:
    out.jsonl: |
      {"day":"2024-01-31","n":1,"year":"2024-01-01","quarter":"2024-01-01","month":"2024-01-01","monday":"2024-01-29","moved":"2024-02-29","year_ago":"2023-01-31","last":"2024-01-31","week":202405,"weekday":33,"q":1,"months":0,"weeks":4,"digits":"31/01/2024","words":"Wednesday, 31 January 24","back":"2024-01-31"}
      {"day":"2024-02-29","n":12,"year":"2024-01-01","quarter":"2024-01-01","month":"2024-02-01","monday":"2024-02-26","moved":"2025-02-28","year_ago":"2023-02-28","last":"2024-02-29","week":202409,"weekday":44,"q":1,"months":0,"weeks":0,"digits":"29/02/2024","words":"Thursday, 29 February 24","back":"2024-02-29"}
      {"day":"2023-03-31","n":-1,"year":"2023-01-01","quarter":"2023-01-01","month":"2023-03-01","monday":"2023-03-27","moved":"2023-02-28","year_ago":"2022-03-31","last":"2023-03-31","week":202313,"weekday":55,"q":1,"months":10,"weeks":47,"digits":"31/03/2023","words":"Friday, 31 March 23","back":"2023-03-31"}
      {"day":"2020-12-31","n":2,"year":"2020-01-01","quarter":"2020-10-01","month":"2020-12-01","monday":"2020-12-28","moved":"2021-02-28","year_ago":"2019-12-31","last":"2020-12-31","week":202053,"weekday":44,"q":4,"months":37,"weeks":165,"digits":"31/12/2020","words":"Thursday, 31 December 20","back":"2020-12-31"}
      {"day":"2021-01-03","n":-11,"year":"2021-01-01","quarter":"2021-01-01","month":"2021-01-01","monday":"2020-12-28","moved":"2020-02-03","year_ago":"2020-01-03","last":"2021-01-31","week":202053,"weekday":70,"q":1,"months":37,"weeks":164,"digits":"03/01/2021","words":"Sunday, 3 January 21","back":"2021-01-03"}
      {"day":"2024-12-30","n":0,"year":"2024-01-01","quarter":"2024-10-01","month":"2024-12-01","monday":"2024-12-30","moved":"2024-12-30","year_ago":"2023-12-30","last":"2024-12-31","week":202501,"weekday":11,"q":4,"months":-10,"weeks":-43,"digits":"30/12/2024","words":"Monday, 30 December 24","back":"2024-12-30"}
      {"day":"1969-12-28","n":null,"year":"1969-01-01","quarter":"1969-10-01","month":"1969-12-01","monday":"1969-12-22","moved":null,"year_ago":"1968-12-28","last":"1969-12-31","week":196952,"weekday":70,"q":4,"months":650,"weeks":2826,"digits":"28/12/1969","words":"Sunday, 28 December 69","back":"1969-12-28"}
      {"day":"2000-02-29","n":1200,"year":"2000-01-01","quarter":"2000-01-01","month":"2000-02-01","monday":"2000-02-28","moved":"2100-02-28","year_ago":"1999-02-28","last":"2000-02-29","week":200009,"weekday":22,"q":1,"months":288,"weeks":1252,"digits":"29/02/2000","words":"Tuesday, 29 February 00","back":"2000-02-29"}
      {"day":null,"n":1,"year":null,"quarter":null,"month":null,"monday":null,"moved":null,"year_ago":null,"last":null,"week":null,"weekday":null,"q":null,"months":null,"weeks":null,"digits":null,"words":null,"back":null}

about: A cell for each combination of listed values. A key whose rows have only other values keeps its row.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {product: string, quarter: string, year: int, sales: int}}
  stages:
    wide:
      plugin:
        name: Pivot
        properties: {pivotRow: product, pivotColumns: "quarter=Q1,it's; year=2024", aggregates: "total:Sum(sales),n:Count(*)", fieldAliases: "Q1_2024_total:first"}
      input: src
  sinks:
    out: {input: wide, file: out.jsonl}
files:
  src.jsonl: |
    {"product": "a", "quarter": "Q1", "year": 2024, "sales": 1}
    {"product": "a", "quarter": "Q1", "year": 2024, "sales": 2}
    {"product": "a", "quarter": "it's", "year": 2024, "sales": null}
    {"product": "a", "quarter": "Q1", "year": 2023, "sales": 50}
    {"product": "b", "quarter": "q1", "year": 2024, "sales": 9}
expect:
  files:
    out.jsonl: |
      {"product":"a","first":3,"it's_2024_total":null,"Q1_2024_n":2,"it's_2024_n":1}
      {"product":"b","first":null,"it's_2024_total":null,"Q1_2024_n":0,"it's_2024_n":0}

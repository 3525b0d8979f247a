runs:
  - ["run", "./defaults.yaml"]
flags:
  - compile FILE --dialect=h2 --recreate=a,b
files:
  wide.tsv: "id\tsize\n1\t\"12\"\"\"\n"
  days.csv: |
    day,n
    02.01.35,1
upgrades:
  - {file: 0.1.0/operators.yaml, from: "groupByFields: [country]", to: "groupByFields: [country]\n    distinctCountsNull: true"}

runs:
  - ["run", "./defaults.yaml"]
  - ["run", "./language.yaml"]
  - ["compile", "./saved.yaml", "--catalog", "./catalog.json"]
flags:
  - compile FILE --dialect=h2 --recreate=a,b
  - compile FILE --catalog=catalog.json
  - check FILE --catalog=catalog.json
  - explain FILE --catalog=catalog.json
  - schema FILE --url=URL --out=catalog.json
files:
  ids.csv: "id\n1\n2\n"
  firsts.csv: "id,first\n1,1\n2,0\n"
  wide.tsv: "id\tsize\n1\t\"12\"\"\"\n"
  days.csv: |
    day,n
    02.01.35,1
  joins.csv: |
    id,at
    2,1
    2,1
    2,1
    1,1
    1,2
    1,2
    1,2
    1,2
    1,2
  pivots.csv: |
    id,a
    1,1
    1,1
    2,1
    2,1
  totals.csv: |
    id,kind
    1,
    3,tags
  bad.csv: |
    row
    "{""id"":1,""tags"":""b"",""score"":""x"",""at"":2}"
upgrades:
  - {file: 0.1.0/operators.yaml, from: "groupByFields: [country]", to: "groupByFields: [country]\n    distinctCountsNull: true"}

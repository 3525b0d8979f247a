# 0.1.0 ran load.yaml (with sales.csv, and updating=upsert) and view.yaml into pipefold.mv.db and stored.duckdb.
runs:
  - ["run", "./load.yaml", "--set=sales=more.csv", "--set=updating=update"]
  - ["run", "./view.yaml"]
  - ["run", "./read.yaml", "--set=engine=h2"]
  - ["run", "./load.yaml", "--set=sales=more.csv", "--set=updating=update", "--url=jdbc:duckdb:./stored.duckdb"]
  - ["run", "./view.yaml", "--url=jdbc:duckdb:./stored.duckdb"]
  - ["run", "./read.yaml", "--set=engine=duckdb", "--url=jdbc:duckdb:./stored.duckdb"]
files:
  h2_replaced.jsonl: |
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"west","items":1,"amount":"1.00","mean":1.0}
  h2_appended.jsonl: |
    {"shop":"north","items":5,"amount":"10.75","mean":5.375}
    {"shop":"south","items":1,"amount":"7.00","mean":7.0}
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"west","items":1,"amount":"1.00","mean":1.0}
  h2_upserted.jsonl: |
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"south","items":1,"amount":"7.00","mean":7.0}
    {"shop":"west","items":1,"amount":"1.00","mean":1.0}
  h2_updated.jsonl: |
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"south","items":1,"amount":"7.00","mean":7.0}
  h2_viewed.jsonl: |
    {"shop":"north","items":9}
    {"shop":"south","items":1}
    {"shop":"west","items":1}
  duckdb_replaced.jsonl: |
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"west","items":1,"amount":"1.00","mean":1.0}
  duckdb_appended.jsonl: |
    {"shop":"north","items":5,"amount":"10.75","mean":5.375}
    {"shop":"south","items":1,"amount":"7.00","mean":7.0}
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"west","items":1,"amount":"1.00","mean":1.0}
  duckdb_upserted.jsonl: |
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"south","items":1,"amount":"7.00","mean":7.0}
    {"shop":"west","items":1,"amount":"1.00","mean":1.0}
  duckdb_updated.jsonl: |
    {"shop":"north","items":4,"amount":"99.99","mean":99.99}
    {"shop":"south","items":1,"amount":"7.00","mean":7.0}
  duckdb_viewed.jsonl: |
    {"shop":"north","items":9}
    {"shop":"south","items":1}
    {"shop":"west","items":1}

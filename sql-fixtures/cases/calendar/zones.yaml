about: An hour that occurs twice is the later, and a skipped one moves forward.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {at: timestamp, clock: datetime}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        in_paris: at AT TIME ZONE 'Europe/Paris'
        from_paris: clock AT TIME ZONE 'Europe/Paris'
        from_denver: clock AT TIME ZONE 'America/Denver'
  sinks:
    out: {input: computed, file: out.jsonl}
files:
  src.jsonl: |
    {"at": "2024-03-31T00:59:59.500000Z", "clock": "2024-03-31T02:30:00"}
    {"at": "2024-03-31T01:00:00Z", "clock": "2024-03-31T03:00:00"}
    {"at": "2024-10-27T00:30:00Z", "clock": "2024-10-27T02:30:00"}
    {"at": "2024-10-27T01:30:00Z", "clock": "2024-10-27T01:59:59.000001"}
    {"at": null, "clock": null}
expect:
  files:
    out.jsonl: |
      {"at":"2024-03-31T00:59:59.500000Z","clock":"2024-03-31T02:30:00","in_paris":"2024-03-31T01:59:59.500000","from_paris":"2024-03-31T01:30:00Z","from_denver":"2024-03-31T08:30:00Z"}
      {"at":"2024-03-31T01:00:00Z","clock":"2024-03-31T03:00:00","in_paris":"2024-03-31T03:00:00","from_paris":"2024-03-31T01:00:00Z","from_denver":"2024-03-31T09:00:00Z"}
      {"at":"2024-10-27T00:30:00Z","clock":"2024-10-27T02:30:00","in_paris":"2024-10-27T02:30:00","from_paris":"2024-10-27T01:30:00Z","from_denver":"2024-10-27T08:30:00Z"}
      {"at":"2024-10-27T01:30:00Z","clock":"2024-10-27T01:59:59.000001","in_paris":"2024-10-27T02:30:00","from_paris":"2024-10-26T23:59:59.000001Z","from_denver":"2024-10-27T07:59:59.000001Z"}
      {"at":null,"clock":null,"in_paris":null,"from_paris":null,"from_denver":null}

about: Text that does not fit its pattern, and a day that does not exist, are faults.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {d: string, t: string}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        day: TO_DATE(d, 'd MMM yyyy')
        at: TO_TIMESTAMP(t, 'dd.MM.yyyy HH:mm:ss XXX')
  sinks:
    out: {input: computed, file: out.jsonl}
    bad: {input: computed.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"d": "29 Feb 2024", "t": "31.12.2024 23:59:58 +01:00"}
    {"d": "1 MAR 1999", "t": "01.01.2024 00:00:00 Z"}
    {"d": "29 Feb 2023", "t": null}
    {"d": "31 Apr 2024", "t": null}
    {"d": "1 Mar 2024 ", "t": null}
    {"d": "", "t": null}
    {"d": null, "t": "01.01.2024 24:00:00 Z"}
    {"d": null, "t": "1.1.2024 00:00:00 Z"}
    {"d": null, "t": null}
expect:
  files:
    bad.jsonl: |
      {"d":"29 Feb 2023","t":null}
      {"d":"31 Apr 2024","t":null}
      {"d":"1 Mar 2024 ","t":null}
      {"d":"","t":null}
      {"d":null,"t":"01.01.2024 24:00:00 Z"}
      {"d":null,"t":"1.1.2024 00:00:00 Z"}
    out.jsonl: |
      {"d":"29 Feb 2024","t":"31.12.2024 23:59:58 +01:00","day":"2024-02-29","at":"2024-12-31T22:59:58Z"}
      {"d":"1 MAR 1999","t":"01.01.2024 00:00:00 Z","day":"1999-03-01","at":"2024-01-01T00:00:00Z"}
      {"d":null,"t":null,"day":null,"at":null}

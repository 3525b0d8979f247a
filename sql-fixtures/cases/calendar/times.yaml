about: A timestamp's calendar is that of UTC, whatever the session's zone.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {at: timestamp, clock: datetime}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        week: DATE_TRUNC('week', at)
        hour: DATE_TRUNC('hour', at)
        month: DATE_TRUNC('month', clock)
        day: DATE_TRUNC('day', clock)
        minute: DATE_TRUNC('minute', clock)
        second: DATE_TRUNC('second', clock)
        next_at: at + INTERVAL '1' MONTH
        next_clock: TIMESTAMPADD(QUARTER, 1, clock)
        east: at AT TIME ZONE '+05:30'
        instant: clock AT TIME ZONE 'UTC'
        seconds: TIMESTAMPDIFF(SECOND, instant, at)
        years: TIMESTAMPDIFF(YEAR, at, instant)
        epoch: EXTRACT(EPOCH FROM at)
        plain: FORMAT_TIMESTAMP(at, 'yyyy-MM-dd HH:mm:ss')
        fine: FORMAT_DATETIME(clock, 'MMM d h:mm:ss.SSS a')
  sinks:
    out: {input: computed, file: out.jsonl}
files:
  src.jsonl: |
    {"at": "2024-03-31T00:30:00.250000Z", "clock": "2024-01-31T23:59:59.999999"}
    {"at": "1969-12-31T23:59:59.999999Z", "clock": "2011-12-30T12:00:00"}
    {"at": "2024-12-29T23:00:00Z", "clock": "2024-12-29T22:59:59.500000"}
    {"at": null, "clock": null}
expect:
  files:
    out.jsonl: |
      {"at":"2024-03-31T00:30:00.250000Z","clock":"2024-01-31T23:59:59.999999","week":"2024-03-25T00:00:00Z","hour":"2024-03-31T00:00:00Z","month":"2024-01-01T00:00:00","day":"2024-01-31T00:00:00","minute":"2024-01-31T23:59:00","second":"2024-01-31T23:59:59","next_at":"2024-04-30T00:30:00.250000Z","next_clock":"2024-04-30T23:59:59.999999","east":"2024-03-31T06:00:00.250000","instant":"2024-01-31T23:59:59.999999Z","seconds":5099400,"years":0,"epoch":"1711845000.250000","plain":"2024-03-31 00:30:00","fine":"Jan 31 11:59:59.999 PM"}
      {"at":"1969-12-31T23:59:59.999999Z","clock":"2011-12-30T12:00:00","week":"1969-12-29T00:00:00Z","hour":"1969-12-31T23:00:00Z","month":"2011-12-01T00:00:00","day":"2011-12-30T00:00:00","minute":"2011-12-30T12:00:00","second":"2011-12-30T12:00:00","next_at":"1970-01-31T23:59:59.999999Z","next_clock":"2012-03-30T12:00:00","east":"1970-01-01T05:29:59.999999","instant":"2011-12-30T12:00:00Z","seconds":-1325246400,"years":41,"epoch":"-0.000001","plain":"1969-12-31 23:59:59","fine":"Dec 30 12:00:00.000 PM"}
      {"at":"2024-12-29T23:00:00Z","clock":"2024-12-29T22:59:59.500000","week":"2024-12-23T00:00:00Z","hour":"2024-12-29T23:00:00Z","month":"2024-12-01T00:00:00","day":"2024-12-29T00:00:00","minute":"2024-12-29T22:59:00","second":"2024-12-29T22:59:59","next_at":"2025-01-29T23:00:00Z","next_clock":"2025-03-29T22:59:59.500000","east":"2024-12-30T04:30:00","instant":"2024-12-29T22:59:59.500000Z","seconds":0,"years":0,"epoch":"1735513200.000000","plain":"2024-12-29 23:00:00","fine":"Dec 29 10:59:59.500 PM"}
      {"at":null,"clock":null,"week":null,"hour":null,"month":null,"day":null,"minute":null,"second":null,"next_at":null,"next_clock":null,"east":null,"instant":null,"seconds":null,"years":null,"epoch":null,"plain":null,"fine":null}

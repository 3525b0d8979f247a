about: A query may stand in a file, and read a port and the fields of a record.
pipeline: |
  sources:
    items: {file: items.jsonl, schema: {id: int, size: {record: size, fields: {w: int, h: int}}}}
  stages:
    small: {op: Filter, input: items, where: id < 2}
    areas: {op: Sql, input: [small, small.false], queryFile: areas.sql}
  sinks:
    out: {input: areas, file: out.jsonl}
files:
  items.jsonl: |
    {"id": 1, "size": {"w": 1, "h": 2}}
    {"id": 2, "size": {"w": 3, "h": 4}}
  areas.sql: |
    -- The large ones.
    select l.id, l.size.w * l.size.h as area, s.size
    from small.false l cross join small s;
expect:
  files:
    out.jsonl: |
      {"id":2,"area":12,"size":{"w":1,"h":2}}

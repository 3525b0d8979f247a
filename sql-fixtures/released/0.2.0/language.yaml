sources:
  posts: {file: posts.csv, schema: {id: int, tags: string, score: string}}
  lines: {file: posts.csv, format: text}
stages:
  parsed: {op: Wrangler, input: lines, header: "id,tags,score", directives: ["parse-as-csv :body ',' true", "keep id"]}
  spread:
    op: Pivot
    input: posts
    pivotRow: [id]
    pivotColumns: id=1
    aggregates: {rows: count(*)}
    fieldAliases: {1_rows: first}
    on-error: skip-error
    numPartitions: 1
    defaultValue: ""
  tagged: {op: Explode, input: posts, field: tags, delimiter: " ", positionField: at}
  best: {op: Top, input: tagged, partitionBy: [id], orderBy: [at desc], limit: 1}
  latest: {op: Deduplicate, input: tagged, uniqueFields: [tags], orderBy: [id desc]}
  counted: {op: Sql, input: tagged, query: "select count(*) as id, 'tags' as kind from tagged", rounding: true}
  least: {op: Sql, input: tagged, queryFile: least.sql}
  drifted: {op: Union, input: [counted, least], fillMissing: true, widen: true}
  inner: {op: Joiner, input: [best, latest], joinType: inner, joinKeys: best.tags = latest.tags, selectedFields: [best.id, latest.at]}
  left: {op: Joiner, input: [best, least], joinType: left, joinKeys: best.id = least.id, selectedFields: [best.id, best.at]}
  right: {op: Joiner, input: [best, least], joinType: right, joinKeys: best.id = least.id, selectedFields: [best.id, best.at]}
  full: {op: Joiner, input: [best, least], joinType: full, joinKeys: best.id = least.id, selectedFields: [best.id, best.at]}
  cross: {op: Joiner, input: [best, least], joinType: cross, selectedFields: [least.*, best.at]}
  semi: {op: Joiner, input: [inner, least], joinType: semi, joinKeys: inner.id = least.id}
  anti: {op: Joiner, input: [inner, least], joinType: anti, joinKeys: inner.id = least.id}
  strict: {op: RowDenormalizer, input: tagged, keyField: id, nameField: tags, valueFields: {a: at}, outputFields: [a], onUnknownName: reject}
  lenient: {op: RowDenormalizer, input: tagged, keyField: id, nameField: tags, valueField: at, outputFields: [a], onUnknownName: ignore}
  rejects: {op: ErrorCollector, input: strict.error, rowField: row}
sinks:
  joins: {input: [left, right, full, cross, semi, anti], file: out/joins.csv, orderBy: [id desc, at]}
  pivots: {input: [strict, lenient], file: out/pivots.csv, orderBy: [id]}
  totals: {input: drifted, file: out/totals.csv, orderBy: [id]}
  bad: {input: rejects, file: out/bad.csv}
  ids: {input: parsed, file: out/ids.csv, orderBy: [id]}
  firsts: {input: spread, file: out/firsts.csv, orderBy: [id]}

sources:
  sales: {file: "${sales}", schema: {shop: string, items: int, amount: "decimal(6,2)"}}
stages:
  totals: {op: GroupByAggregate, input: sales, groupByFields: [shop], aggregates: {items: sum(items), amount: sum(amount), mean: avg(amount)}}
sinks:
  replaced: {input: totals, table: replaced, mode: replace}
  appended: {input: totals, table: appended, mode: append}
  upserted: {input: totals, table: upserted, mode: upsert, key: [shop]}
  updated: {input: totals, table: updated, mode: "${updating}", key: [shop]}

sources:
  orders: {table: orders}
  names: {query: SELECT DISTINCT name FROM orders}
stages:
  totals: {op: GroupByAggregate, input: orders, groupByFields: name, aggregates: {total: sum(amount)}}
sinks:
  kept: {input: totals, table: totals, mode: upsert, key: name}
  made: {input: names, table: names, mode: replace}

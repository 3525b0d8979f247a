sources:
  appended: {table: appended}
stages:
  totals: {op: GroupByAggregate, input: appended, groupByFields: [shop], aggregates: {items: sum(items)}}
sinks:
  viewed: {input: totals, table: viewed, mode: view}

name: broad
sources:
  facts: {table: facts, schema: {id: long, name: string, value: string}}
  orders: {table: orders, schema: {who: long, amount: "decimal(12,2)", placed: timestamp, note: string}}
  blocked: {table: blocked, schema: {who: long}}
stages:
  wide: {op: RowDenormalizer, input: facts, keyField: id, nameField: name, valueField: value, outputFields: [city, age], keepTypes: true, discard: [error]}
  people: {op: Projection, input: wide, convert: {age: int}}
  recent: {op: Filter, input: orders, where: "YEAR(placed) >= 2024 AND note NOT LIKE 'test%'", discard: ["false"]}
  spent: {op: GroupByAggregate, input: recent, groupByFields: [who], aggregates: {orders: count(*), total: sum(amount)}}
  joined: {op: Joiner, input: [people, spent], joinKeys: people.id = spent.who, requiredInputs: [people], selectedFields: [people.id, people.city, people.age, spent.total]}
  scored: {op: Derive, input: joined, fields: {city: TRIM(city), next_age: age + 1}}
  buyers: {op: Distinct, input: orders, fields: [who]}
  allowed: {op: Union, operation: except, input: [buyers, blocked]}
sinks:
  scored: {input: scored, table: scored, mode: replace}
  rejected: {input: people.error, table: rejected, mode: append}
  totals: {input: spent, table: totals, mode: upsert, key: [who]}
  allowed: {input: allowed, table: allowed, mode: view}

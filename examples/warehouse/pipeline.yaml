# A small star schema: a dimension of products, a monthly fact with a running total, and each month's top three.
name: warehouse
sources:
  sales:
    file: sales.csv
    schema: {sku: string not null, sold: date not null, qty: int, price: "decimal(8,2)"}
  catalog:
    file: catalog.jsonl
    schema: {sku: string not null, details: string, changed: date}
stages:
  latest:
    op: Deduplicate
    input: catalog
    uniqueFields: [sku]
    orderBy: [changed desc]
  described:
    op: Derive
    input: latest
    fields:
      title: JSON_VALUE(details, '$.title')
      family: SPLIT_PART(sku, '-', 1)
  products:
    op: Projection
    input: described
    keep: [sku, title, family]
  monthly:
    op: GroupByAggregate
    input: sales
    groupByFields: ["DATE_TRUNC('month', sold) AS month", sku]
    aggregates: {units: sum(qty), revenue: sum(qty * price)}
  fact:
    op: Derive
    input: monthly
    fields:
      to_date: SUM(revenue) OVER (PARTITION BY sku ORDER BY month)
  best:
    op: Top
    input: monthly
    partitionBy: [month]
    orderBy: [revenue desc]
    limit: 3
  named:
    op: Joiner
    input: [best, products]
    joinType: left
    joinKeys: best.sku = products.sku
    selectedFields: [best.*, products.title]
sinks:
  dim_product: {input: products, file: out/dim_product.jsonl, orderBy: [sku]}
  fact_sales: {input: fact, file: out/fact_sales.jsonl, orderBy: [month, sku]}
  top_three: {input: named, file: out/top_three.jsonl, orderBy: [month, revenue desc]}

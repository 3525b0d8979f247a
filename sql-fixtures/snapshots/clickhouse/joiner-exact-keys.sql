-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_located'.
CREATE TEMPORARY TABLE pipefold_out_located ENGINE = MergeTree ORDER BY () AS
WITH located_customers AS (
  SELECT customers.customer, toNullable(customers.city) AS city
  FROM customers
)
SELECT orders.id AS id, customers.city AS city
FROM orders
LEFT JOIN located_customers customers ON orders.customer = customers.customer;

-- Compute the rows of sink 'out_everyone'.
CREATE TEMPORARY TABLE pipefold_out_everyone ENGINE = MergeTree ORDER BY () AS
WITH everyone_orders AS (
  SELECT toNullable(orders.id) AS id, orders.customer
  FROM orders
),
everyone_customers AS (
  SELECT customers.customer, toNullable(customers.city) AS city
  FROM customers
)
SELECT orders.id AS id, customers.city AS city
FROM everyone_orders orders
FULL JOIN everyone_customers customers ON COALESCE(orders.customer, '-') = COALESCE(customers.customer, '-')
  AND (orders.customer IS NULL) = (customers.customer IS NULL);

CREATE TABLE IF NOT EXISTS out_located (id Nullable(Int32), city Nullable(String))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_everyone (id Nullable(Int32), city Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_located'.
CREATE TABLE pipefold_a7d1aca5_1_spare_out_located AS out_located;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_a7d1aca5_1_spare_out_located;
INSERT INTO pipefold_a7d1aca5_1_spare_out_located (id, city)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_located.id, pipefold_out_located.city
FROM pipefold_out_located;
EXCHANGE TABLES pipefold_a7d1aca5_1_spare_out_located AND out_located;

-- Replace the rows of sink 'out_everyone'.
CREATE TABLE pipefold_a7d1aca5_1_spare_out_everyone AS out_everyone;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_a7d1aca5_1_spare_out_everyone;
INSERT INTO pipefold_a7d1aca5_1_spare_out_everyone (id, city)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_everyone.id, pipefold_out_everyone.city
FROM pipefold_out_everyone;
EXCHANGE TABLES pipefold_a7d1aca5_1_spare_out_everyone AND out_everyone;

DROP TABLE IF EXISTS pipefold_a7d1aca5_1_spare_out_everyone;
DROP TABLE IF EXISTS pipefold_a7d1aca5_1_spare_out_located;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_everyone;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_located;

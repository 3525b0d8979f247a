-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_located'.
CREATE TEMPORARY TABLE pipefold_out_located AS
WITH orders_2 AS (
  SELECT id, customer
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(customer) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''customer'' that is no string: ' || substr(quote(customer), 1, 200))
        ELSE customer
      END AS customer
    FROM orders
    LIMIT -1 OFFSET 0
  )
),
located_customers AS (
  SELECT city, customer COLLATE BINARY AS join_key
  FROM (
    SELECT
      CASE WHEN typeof(customer) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''customers'' has a value in column ''customer'' that is no string: ' || substr(quote(customer), 1, 200))
        ELSE customer
      END AS customer,
      CASE WHEN typeof(city) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''customers'' has a value in column ''city'' that is no string: ' || substr(quote(city), 1, 200))
        ELSE city
      END AS city
    FROM customers
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT orders.id, customers.city
FROM orders_2 orders
LEFT JOIN located_customers customers ON orders.customer COLLATE BINARY = customers.join_key;

-- Compute the rows of sink 'out_everyone'.
CREATE TEMPORARY TABLE pipefold_out_everyone AS
WITH everyone_orders AS (
  SELECT id, customer COLLATE BINARY AS join_key, 1 AS present
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(customer) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''customer'' that is no string: ' || substr(quote(customer), 1, 200))
        ELSE customer
      END AS customer
    FROM orders
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
),
everyone_customers AS (
  SELECT city, customer COLLATE BINARY AS join_key
  FROM (
    SELECT
      CASE WHEN typeof(customer) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''customers'' has a value in column ''customer'' that is no string: ' || substr(quote(customer), 1, 200))
        ELSE customer
      END AS customer,
      CASE WHEN typeof(city) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''customers'' has a value in column ''city'' that is no string: ' || substr(quote(city), 1, 200))
        ELSE city
      END AS city
    FROM customers
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT orders.id, customers.city
FROM everyone_orders orders
LEFT JOIN everyone_customers customers ON orders.join_key IS NOT DISTINCT FROM customers.join_key
UNION ALL
SELECT orders.id, customers.city
FROM everyone_customers customers
LEFT JOIN everyone_orders orders ON orders.join_key IS NOT DISTINCT FROM customers.join_key
WHERE orders.present IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_located', 'out_everyone')
  AND child.name COLLATE NOCASE NOT IN ('out_located', 'out_everyone');

CREATE TABLE IF NOT EXISTS out_located (id INT4, city TEXT);

CREATE TABLE IF NOT EXISTS out_everyone (id INT4, city TEXT);

-- Delete the old rows of sink 'out_everyone'.
DELETE FROM out_everyone;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_everyone'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_everyone;

-- Delete the old rows of sink 'out_located'.
DELETE FROM out_located;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_located'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_located;

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM pipefold_out_located;

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT id, city
FROM pipefold_out_everyone;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_everyone;
DROP TABLE IF EXISTS temp.pipefold_out_located;

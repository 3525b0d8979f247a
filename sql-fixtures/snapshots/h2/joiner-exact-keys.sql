-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_everyone.
MERGE INTO pipefold_locks KEY (id) VALUES (6212630337955395978, RANDOM_UUID());

-- Keep other runs off out_located.
MERGE INTO pipefold_locks KEY (id) VALUES (8611734596794854919, RANDOM_UUID());

-- Compute the rows of stage 'located'.
CREATE LOCAL TEMPORARY TABLE pipefold_located_customers (UNIQUE (join_key, row_id)) TRANSACTIONAL AS
SELECT city, STRINGTOUTF8(customer) AS join_key, ROW_NUMBER() OVER () AS row_id
FROM customers;

-- Compute the rows of sink 'out_located'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_located TRANSACTIONAL AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN pipefold_located_customers customers ON STRINGTOUTF8(orders.customer) = customers.join_key;

-- Compute the rows of stage 'everyone'.
CREATE LOCAL TEMPORARY TABLE pipefold_everyone_orders (UNIQUE (join_key, row_id)) TRANSACTIONAL AS
SELECT id, STRINGTOUTF8(customer) AS join_key, ROW_NUMBER() OVER () AS row_id
FROM orders;

-- Compute the rows of stage 'everyone'.
CREATE LOCAL TEMPORARY TABLE pipefold_everyone_customers (UNIQUE (join_key, row_id)) TRANSACTIONAL AS
SELECT city, STRINGTOUTF8(customer) AS join_key, ROW_NUMBER() OVER () AS row_id
FROM customers;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_LOCATED'), (CURRENT_SCHEMA, 'OUT_EVERYONE'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_LOCATED'), (CURRENT_SCHEMA, 'OUT_EVERYONE'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_located (id INTEGER, city VARCHAR);

CREATE TABLE IF NOT EXISTS out_everyone (id INTEGER, city VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_everyone.
MERGE INTO pipefold_locks KEY (id) VALUES (6212630337955395978, RANDOM_UUID());

-- Keep other runs off out_located.
MERGE INTO pipefold_locks KEY (id) VALUES (8611734596794854919, RANDOM_UUID());

-- Delete the old rows of sink 'out_everyone'.
DELETE FROM out_everyone;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_everyone'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_everyone;

-- Delete the old rows of sink 'out_located'.
DELETE FROM out_located;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_located'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_located;

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM pipefold_out_located;

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT orders.id, customers.city
FROM pipefold_everyone_orders orders
LEFT JOIN pipefold_everyone_customers customers ON orders.join_key IS NOT DISTINCT FROM customers.join_key
UNION ALL
SELECT orders.id, customers.city
FROM pipefold_everyone_customers customers
LEFT JOIN pipefold_everyone_orders orders ON orders.join_key IS NOT DISTINCT FROM customers.join_key
WHERE orders.row_id IS NULL;

COMMIT;

DROP TABLE IF EXISTS pipefold_everyone_customers;
DROP TABLE IF EXISTS pipefold_everyone_orders;
DROP TABLE IF EXISTS pipefold_out_located;
DROP TABLE IF EXISTS pipefold_located_customers;

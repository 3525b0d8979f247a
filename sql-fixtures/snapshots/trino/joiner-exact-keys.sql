-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_a7d1aca5_1_work_out_located;

-- Compute the rows of sink 'out_located'.
CREATE TABLE pipefold_a7d1aca5_1_work_out_located AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON orders.customer = customers.customer;

DROP TABLE IF EXISTS pipefold_a7d1aca5_1_work_out_everyone;

-- Compute the rows of sink 'out_everyone'.
CREATE TABLE pipefold_a7d1aca5_1_work_out_everyone AS
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON COALESCE(orders.customer, '-') = COALESCE(customers.customer, '-')
  AND (orders.customer IS NULL) = (customers.customer IS NULL);

CREATE TABLE IF NOT EXISTS out_located (id INTEGER, city VARCHAR);
CREATE TABLE pipefold_a7d1aca5_1_new_out_located (LIKE out_located INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_everyone (id INTEGER, city VARCHAR);
CREATE TABLE pipefold_a7d1aca5_1_new_out_everyone (LIKE out_everyone INCLUDING PROPERTIES);

-- Add the rows of sink 'out_located'.
INSERT INTO pipefold_a7d1aca5_1_new_out_located (id, city)
SELECT id, city
FROM pipefold_a7d1aca5_1_work_out_located;

-- Add the rows of sink 'out_everyone'.
INSERT INTO pipefold_a7d1aca5_1_new_out_everyone (id, city)
SELECT id, city
FROM pipefold_a7d1aca5_1_work_out_everyone;

ALTER TABLE out_located RENAME TO pipefold_a7d1aca5_1_old_out_located;
ALTER TABLE pipefold_a7d1aca5_1_new_out_located RENAME TO out_located;

ALTER TABLE out_everyone RENAME TO pipefold_a7d1aca5_1_old_out_everyone;
ALTER TABLE pipefold_a7d1aca5_1_new_out_everyone RENAME TO out_everyone;

DROP TABLE IF EXISTS pipefold_a7d1aca5_1_old_out_everyone;
DROP TABLE IF EXISTS pipefold_a7d1aca5_1_old_out_located;
DROP TABLE IF EXISTS pipefold_a7d1aca5_1_new_out_everyone;
DROP TABLE IF EXISTS pipefold_a7d1aca5_1_new_out_located;
DROP TABLE IF EXISTS pipefold_a7d1aca5_1_work_out_everyone;
DROP TABLE IF EXISTS pipefold_a7d1aca5_1_work_out_located;

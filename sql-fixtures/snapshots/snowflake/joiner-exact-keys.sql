-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_located'.
CREATE TEMPORARY TABLE pipefold_out_located AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON COLLATE(orders.customer, '') = COLLATE(customers.customer, '');

-- Compute the rows of sink 'out_everyone'.
CREATE TEMPORARY TABLE pipefold_out_everyone AS
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON COLLATE(orders.customer, '') IS NOT DISTINCT FROM COLLATE(customers.customer, '');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_located (id INTEGER, city VARCHAR);

CREATE TABLE IF NOT EXISTS out_everyone (id INTEGER, city VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_everyone'.
DELETE FROM out_everyone;

-- Delete the old rows of sink 'out_located'.
DELETE FROM out_located;

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM pipefold_out_located;

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT id, city
FROM pipefold_out_everyone;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_everyone;
DROP TABLE IF EXISTS pipefold_out_located;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out_located'.
CREATE TEMPORARY TABLE pipefold_out_located AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON TO_VARBYTE(orders.customer, 'utf8') = TO_VARBYTE(customers.customer, 'utf8');

-- Compute the rows of sink 'out_everyone'.
CREATE TEMPORARY TABLE pipefold_out_everyone AS
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON COALESCE(TO_VARBYTE(orders.customer, 'utf8'), TO_VARBYTE('-'::VARCHAR, 'utf8')) = COALESCE(TO_VARBYTE(customers.customer, 'utf8'), TO_VARBYTE('-'::VARCHAR, 'utf8'))
  AND (orders.customer IS NULL) = (customers.customer IS NULL);

CREATE TABLE IF NOT EXISTS out_located (id INTEGER, city VARCHAR(MAX));

CREATE TABLE IF NOT EXISTS out_everyone (id INTEGER, city VARCHAR(MAX));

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

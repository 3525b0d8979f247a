-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_located'.
CREATE TEMP TABLE pipefold_out_located AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON COLLATE(orders.customer, '') = COLLATE(customers.customer, '');

-- Compute the rows of sink 'out_everyone'.
CREATE TEMP TABLE pipefold_out_everyone AS
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON COALESCE(COLLATE(orders.customer, ''), '-') = COALESCE(COLLATE(customers.customer, ''), '-')
  AND (orders.customer IS NULL) = (customers.customer IS NULL);

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_located (id INT64, city STRING);

CREATE TABLE IF NOT EXISTS out_everyone (id INT64, city STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_everyone'.
DELETE FROM out_everyone WHERE TRUE;

-- Delete the old rows of sink 'out_located'.
DELETE FROM out_located WHERE TRUE;

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM pipefold_out_located;

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT id, city
FROM pipefold_out_everyone;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_everyone;
DROP TABLE IF EXISTS _SESSION.pipefold_out_located;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMP TABLE pipefold_out_p AS
SELECT id, cost AS price
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (id STRING, price FLOAT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p WHERE TRUE;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_p;

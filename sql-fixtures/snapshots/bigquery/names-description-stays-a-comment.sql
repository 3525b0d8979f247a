-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMP TABLE pipefold_out_p AS
-- p: */ it's ? ;
-- SELECT 1/0;
-- \q /* \ .
SELECT CAST(n AS INT64) AS n
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (n INT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p WHERE TRUE;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (n)
SELECT n
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_p;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'keys_out'.
CREATE TEMP TABLE pipefold_keys_out AS
SELECT DISTINCT COLLATE(k, '') AS k
FROM words;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS keys_out (k STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out WHERE TRUE;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM pipefold_keys_out;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_keys_out;

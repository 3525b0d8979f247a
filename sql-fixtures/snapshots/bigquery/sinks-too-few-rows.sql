-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out'.
CREATE TEMP TABLE pipefold_out AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_out
)
SELECT
  ERROR('pipefold: ' || ('sink \'out\' has too few rows: ') || IF(row_count IS NULL, NULL, FORMAT('%t', row_count)) || ', and its minRows is 2') AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE TEMP TABLE pipefold_first AS
SELECT k, n
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS first_table (k STRING, n INT64);

CREATE TABLE IF NOT EXISTS result (k STRING, n INT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out'.
DELETE FROM result WHERE TRUE;

-- Delete the old rows of sink 'first'.
DELETE FROM first_table WHERE TRUE;

-- Add the rows of sink 'first'.
INSERT INTO first_table (k, n)
SELECT k, n
FROM pipefold_first;

-- Add the rows of sink 'out'.
INSERT INTO result (k, n)
SELECT k, n
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_first;
DROP TABLE IF EXISTS _SESSION.pipefold_out;

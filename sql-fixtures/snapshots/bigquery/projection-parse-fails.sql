-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  ERROR('pipefold: ' || ('stage \'typed\' cannot convert field \'amount\' to long: "') || LEFT(amount, 200) || '"') AS message
FROM src
WHERE amount IS NOT NULL
  AND NOT (REGEXP_CONTAINS(COLLATE(amount, ''), '^[+-]?[0-9]+$')
    AND SAFE_CAST(amount AS INT64) IS NOT NULL);

-- Compute the rows of sink 'out_typed'.
CREATE TEMP TABLE pipefold_out_typed AS
SELECT
  CASE
    WHEN REGEXP_CONTAINS(COLLATE(amount, ''), '^[+-]?[0-9]+$')
      AND SAFE_CAST(amount AS INT64) IS NOT NULL THEN CAST(amount AS INT64)
  END AS amount
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (amount INT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed WHERE TRUE;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (amount)
SELECT amount
FROM pipefold_out_typed;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_typed;

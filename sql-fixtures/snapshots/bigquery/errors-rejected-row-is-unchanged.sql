-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_typed'.
CREATE TEMP TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(amount, ''), '^[+-]?[0-9]+$')
        AND SAFE_CAST(amount AS INT64) IS NOT NULL
        AND SAFE_CAST(amount AS INT64) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS INT64)
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error'.
CREATE TEMP TABLE pipefold_out_typed_error AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(amount, ''), '^[+-]?[0-9]+$')
        AND SAFE_CAST(amount AS INT64) IS NOT NULL
        AND SAFE_CAST(amount AS INT64) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS INT64)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (n INT64);

CREATE TABLE IF NOT EXISTS out_typed_error (id INT64, amount STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_typed_error'.
DELETE FROM out_typed_error WHERE TRUE;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed WHERE TRUE;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM pipefold_out_typed;

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_out_typed_error;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_typed_error;
DROP TABLE IF EXISTS _SESSION.pipefold_out_typed;

-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(amount, ''), '[+-]?0*[0-9]{1,10}') THEN amount ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error'.
CREATE TEMPORARY TABLE pipefold_out_typed_error AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(amount, ''), '[+-]?0*[0-9]{1,10}') THEN amount ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (n INTEGER);

CREATE TABLE IF NOT EXISTS out_typed_error (id INTEGER, amount VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_typed_error'.
DELETE FROM out_typed_error;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM pipefold_out_typed;

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_out_typed_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_typed_error;
DROP TABLE IF EXISTS pipefold_out_typed;

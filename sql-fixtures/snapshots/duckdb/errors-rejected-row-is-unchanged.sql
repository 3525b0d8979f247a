-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CASE
        WHEN ENCODE(TRY_CAST(amount AS INTEGER)::VARCHAR) = ENCODE(amount) THEN TRUE
        ELSE TRY_CAST(amount AS INTEGER) IS NOT NULL AND REGEXP_FULL_MATCH(amount, '[+-]?[0-9]+')
      END THEN CAST(amount AS INTEGER)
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
      WHEN CASE
        WHEN ENCODE(TRY_CAST(amount AS INTEGER)::VARCHAR) = ENCODE(amount) THEN TRUE
        ELSE TRY_CAST(amount AS INTEGER) IS NOT NULL AND REGEXP_FULL_MATCH(amount, '[+-]?[0-9]+')
      END THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

CREATE TABLE IF NOT EXISTS out_typed (n INTEGER);

CREATE TABLE IF NOT EXISTS out_typed_error (id INTEGER, amount VARCHAR);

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

DROP TABLE IF EXISTS temp.main.pipefold_out_typed_error;
DROP TABLE IF EXISTS temp.main.pipefold_out_typed;

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_f0a60e37_1_work_out_typed;

-- Compute the rows of sink 'out_typed'.
CREATE TABLE pipefold_f0a60e37_1_work_out_typed AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN REGEXP_LIKE(amount, '^[+-]?[0-9]+\z') AND TRY_CAST(amount AS INTEGER) IS NOT NULL
        THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

DROP TABLE IF EXISTS pipefold_f0a60e37_1_work_out_typed_error;

-- Compute the rows of sink 'out_typed_error'.
CREATE TABLE pipefold_f0a60e37_1_work_out_typed_error AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN REGEXP_LIKE(amount, '^[+-]?[0-9]+\z') AND TRY_CAST(amount AS INTEGER) IS NOT NULL
        THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

CREATE TABLE IF NOT EXISTS out_typed (n INTEGER);
CREATE TABLE pipefold_f0a60e37_1_new_out_typed (LIKE out_typed INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_typed_error (id INTEGER, amount VARCHAR);
CREATE TABLE pipefold_f0a60e37_1_new_out_typed_error (LIKE out_typed_error INCLUDING PROPERTIES);

-- Add the rows of sink 'out_typed'.
INSERT INTO pipefold_f0a60e37_1_new_out_typed (n)
SELECT n
FROM pipefold_f0a60e37_1_work_out_typed;

-- Add the rows of sink 'out_typed_error'.
INSERT INTO pipefold_f0a60e37_1_new_out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_f0a60e37_1_work_out_typed_error;

ALTER TABLE out_typed RENAME TO pipefold_f0a60e37_1_old_out_typed;
ALTER TABLE pipefold_f0a60e37_1_new_out_typed RENAME TO out_typed;

ALTER TABLE out_typed_error RENAME TO pipefold_f0a60e37_1_old_out_typed_error;
ALTER TABLE pipefold_f0a60e37_1_new_out_typed_error RENAME TO out_typed_error;

DROP TABLE IF EXISTS pipefold_f0a60e37_1_old_out_typed_error;
DROP TABLE IF EXISTS pipefold_f0a60e37_1_old_out_typed;
DROP TABLE IF EXISTS pipefold_f0a60e37_1_new_out_typed_error;
DROP TABLE IF EXISTS pipefold_f0a60e37_1_new_out_typed;
DROP TABLE IF EXISTS pipefold_f0a60e37_1_work_out_typed_error;
DROP TABLE IF EXISTS pipefold_f0a60e37_1_work_out_typed;

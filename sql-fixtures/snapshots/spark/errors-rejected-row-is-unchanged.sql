-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_typed'.
CREATE TABLE IDENTIFIER('pipefold_out_typed' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN REGEXP_LIKE(amount COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(amount AS INT) IS NOT NULL
        THEN TRY_CAST(amount AS INT)
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_typed AS SELECT * FROM IDENTIFIER('pipefold_out_typed' || pipefold_run);

-- Compute the rows of sink 'out_typed_error'.
CREATE TABLE IDENTIFIER('pipefold_out_typed_error' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN REGEXP_LIKE(amount COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(amount AS INT) IS NOT NULL
        THEN TRY_CAST(amount AS INT)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_typed_error AS SELECT * FROM IDENTIFIER('pipefold_out_typed_error' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_typed (n INT);

CREATE TABLE IF NOT EXISTS out_typed_error (id INT, amount STRING);

-- Replace the rows of sink 'out_typed'.
INSERT OVERWRITE out_typed (n)
SELECT n
FROM pipefold_out_typed;

-- Replace the rows of sink 'out_typed_error'.
INSERT OVERWRITE out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_out_typed_error;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_typed_error' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_typed' || pipefold_run);

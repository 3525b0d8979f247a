-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'typed\' cannot convert field \'amount\' to long: "') || LEFT(amount COLLATE UTF8_BINARY, 200) || '"') AS INT) AS message
FROM src
WHERE amount IS NOT NULL
  AND NOT (REGEXP_LIKE(amount COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(amount AS BIGINT) IS NOT NULL);

-- Compute the rows of sink 'out_typed'.
CREATE TABLE IDENTIFIER('pipefold_out_typed' || pipefold_run) AS
SELECT
  CASE
    WHEN REGEXP_LIKE(amount COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(amount AS BIGINT) IS NOT NULL
      THEN TRY_CAST(amount AS BIGINT)
  END AS amount
FROM src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_typed AS SELECT * FROM IDENTIFIER('pipefold_out_typed' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_typed (amount BIGINT);

-- Replace the rows of sink 'out_typed'.
INSERT OVERWRITE out_typed (amount)
SELECT amount
FROM pipefold_out_typed;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_typed' || pipefold_run);

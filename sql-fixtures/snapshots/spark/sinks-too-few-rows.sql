-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out'.
CREATE TABLE IDENTIFIER('pipefold_out' || pipefold_run) AS
SELECT k, n
FROM src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out AS SELECT * FROM IDENTIFIER('pipefold_out' || pipefold_run);

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_out
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('sink \'out\' has too few rows: ') || CAST(row_count AS STRING) || ', and its minRows is 2') AS INT) AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE TABLE IDENTIFIER('pipefold_first' || pipefold_run) AS
SELECT k, n
FROM src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_first AS SELECT * FROM IDENTIFIER('pipefold_first' || pipefold_run);

CREATE TABLE IF NOT EXISTS first_table (k STRING, n INT);

CREATE TABLE IF NOT EXISTS result (k STRING, n INT);

-- Replace the rows of sink 'first'.
INSERT OVERWRITE first_table (k, n)
SELECT k, n
FROM pipefold_first;

-- Replace the rows of sink 'out'.
INSERT OVERWRITE result (k, n)
SELECT k, n
FROM pipefold_out;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_first' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out' || pipefold_run);

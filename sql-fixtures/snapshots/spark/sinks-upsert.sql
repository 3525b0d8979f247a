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
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('sink \'out\' has a row whose key field \'k\' is null')) AS INT) AS message
FROM pipefold_out
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT pipefold_out.k COLLATE UTF8_BINARY AS k, COUNT(*) AS row_count
  FROM pipefold_out
  GROUP BY pipefold_out.k COLLATE UTF8_BINARY
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('sink \'out\' has a repeated key: k is "') || LEFT(k COLLATE UTF8_BINARY, 200) || '"') AS INT) AS message
FROM out_counts
WHERE row_count > 1;

CREATE TABLE IF NOT EXISTS result (k STRING, n INT);

-- Upsert the rows of sink 'out'.
MERGE INTO result existing
USING pipefold_out given
ON (existing.k = given.k AND existing.k COLLATE UTF8_BINARY = given.k COLLATE UTF8_BINARY)
WHEN MATCHED THEN UPDATE SET n = given.n
WHEN NOT MATCHED THEN INSERT (k, n)
VALUES (given.k, given.n);

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out' || pipefold_run);

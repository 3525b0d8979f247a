-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_04dc5dba_1_work_out;

-- Compute the rows of sink 'out'.
CREATE TABLE pipefold_04dc5dba_1_work_out AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  CAST(FAIL('pipefold: ' || 'sink ''out'' has a row whose key field ''k'' is null') AS INTEGER) AS message
FROM pipefold_04dc5dba_1_work_out
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT k, COUNT(*) AS row_count
  FROM pipefold_04dc5dba_1_work_out
  GROUP BY k
)
SELECT
  CAST(FAIL('pipefold: ' || 'sink ''out'' has a repeated key: k is "' || SUBSTR(k, 1, 200) || '"') AS INTEGER) AS message
FROM out_counts
WHERE row_count > 1;

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER);

-- Upsert the rows of sink 'out'.
MERGE INTO result existing
USING pipefold_04dc5dba_1_work_out given
ON (existing.k = given.k)
WHEN MATCHED THEN UPDATE SET n = given.n
WHEN NOT MATCHED THEN INSERT (k, n)
VALUES (given.k, given.n);

DROP TABLE IF EXISTS pipefold_04dc5dba_1_work_out;

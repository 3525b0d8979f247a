-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  CAST('pipefold: ' || 'sink ''out'' has a row whose key field ''k'' is null' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM pipefold_out
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT COLLATE(pipefold_out.k, '') AS k, COUNT(*) AS row_count
  FROM pipefold_out
  GROUP BY COLLATE(pipefold_out.k, '')
)
SELECT
  CAST('pipefold: ' || 'sink ''out'' has a repeated key: k is "' || LEFT(k, 200) || '"' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM out_counts
WHERE row_count > 1;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER);

BEGIN TRANSACTION;

-- Upsert the rows of sink 'out'.
MERGE INTO result existing
USING pipefold_out given
ON (existing.k = given.k AND COLLATE(existing.k, '') = COLLATE(given.k, ''))
WHEN MATCHED THEN UPDATE SET n = given.n
WHEN NOT MATCHED THEN INSERT (k, n)
VALUES (given.k, given.n);

COMMIT;

DROP TABLE IF EXISTS pipefold_out;

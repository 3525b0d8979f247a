-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_out
)
SELECT
  CAST(ERROR('pipefold: ' || 'sink ''out'' has too few rows: ' || CAST(row_count AS VARCHAR) || ', and its minRows is 2') AS INTEGER) AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE TEMPORARY TABLE pipefold_first AS
SELECT k, n
FROM src;

CREATE TABLE IF NOT EXISTS first_table (k VARCHAR, n INTEGER);

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER);

-- Delete the old rows of sink 'out'.
DELETE FROM result;

-- Delete the old rows of sink 'first'.
DELETE FROM first_table;

-- Add the rows of sink 'first'.
INSERT INTO first_table (k, n)
SELECT k, n
FROM pipefold_first;

-- Add the rows of sink 'out'.
INSERT INTO result (k, n)
SELECT k, n
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_first;
DROP TABLE IF EXISTS temp.main.pipefold_out;

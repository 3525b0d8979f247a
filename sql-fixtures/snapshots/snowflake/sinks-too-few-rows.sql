-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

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
  CAST('pipefold: ' || 'sink ''out'' has too few rows: ' || CAST(row_count AS VARCHAR) || ', and its minRows is 2' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE TEMPORARY TABLE pipefold_first AS
SELECT k, n
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS first_table (k VARCHAR, n INTEGER);

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER);

BEGIN TRANSACTION;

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

DROP TABLE IF EXISTS pipefold_first;
DROP TABLE IF EXISTS pipefold_out;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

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
  CAST('pipefold: [' || 'sink ''out'' has too few rows: '::VARCHAR || CAST(row_count AS VARCHAR(MAX)) || ', and its minRows is 2'::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE TEMPORARY TABLE pipefold_first AS
SELECT k, n
FROM src;

CREATE TABLE IF NOT EXISTS first_table (k VARCHAR(MAX), n INTEGER);

CREATE TABLE IF NOT EXISTS result (k VARCHAR(MAX), n INTEGER);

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

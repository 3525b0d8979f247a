-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT COLLATE(id, '') AS id, COLLATE(name, '') AS name, COLLATE(value, '') AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_counts AS (
  SELECT id, name, COUNT(*) AS row_count
  FROM wide_rows
  WHERE name = 'Colour'
  GROUP BY id, name
)
SELECT
  CAST('pipefold: ' || 'stage ''wide'' has several rows for "' || COLLATE(LEFT(name, 200), '') || '" where id is "' || COLLATE(LEFT(id, 200), '') || '", and onDuplicate is fail' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM wide_counts
WHERE row_count > 1;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT COLLATE(id, '') AS id, COLLATE(name, '') AS name, COLLATE(value, '') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, MAX(CASE WHEN name = 'Colour' THEN value END) AS "Colour"
FROM wide_rows
GROUP BY id;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR, "Colour" VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Colour")
SELECT id, "Colour"
FROM pipefold_out_wide;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_wide;

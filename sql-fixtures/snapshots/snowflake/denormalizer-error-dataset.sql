-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT COLLATE(id, '') AS id, COLLATE(name, '') AS name, COLLATE(value, '') AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT id, name, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM wide_rows
  WHERE name = 'A'
  GROUP BY id, name
)
SELECT
  CAST('pipefold: ' || 'stage ''wide'' has different values for "' || COLLATE(LEFT(name, 200), '') || '" where id is "' || COLLATE(LEFT(id, 200), '') || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT COLLATE(id, '') AS id, COLLATE(name, '') AS name, COLLATE(value, '') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, MAX(CASE WHEN name = 'A' THEN value END) AS a
FROM wide_rows
GROUP BY id;

-- Compute the rows of sink 'wide.errorDataset'.
CREATE TEMPORARY TABLE pipefold_wide_error_dataset AS
SELECT id, name, value
FROM src
WHERE id IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR, a VARCHAR);

CREATE TABLE IF NOT EXISTS dropped (id VARCHAR, name VARCHAR, value VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, a)
SELECT id, a
FROM pipefold_out_wide;

-- Add the rows of sink 'wide.errorDataset'.
INSERT INTO dropped (id, name, value)
SELECT id, name, value
FROM pipefold_wide_error_dataset;

COMMIT;

DROP TABLE IF EXISTS pipefold_wide_error_dataset;
DROP TABLE IF EXISTS pipefold_out_wide;

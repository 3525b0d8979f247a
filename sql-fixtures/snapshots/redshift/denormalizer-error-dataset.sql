-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    TO_VARBYTE(id, 'utf8') AS id,
    TO_VARBYTE(name, 'utf8') AS name,
    TO_VARBYTE(value, 'utf8') AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT id, name, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM wide_rows
  WHERE name = TO_VARBYTE('A'::VARCHAR, 'utf8')
  GROUP BY id, name
)
SELECT
  CAST('pipefold: [' || 'stage ''wide'' has different values for "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(name, 'utf8'), 200), 'case_sensitive') || '" where id is "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(id, 'utf8'), 200), 'case_sensitive') || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest'''::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    TO_VARBYTE(id, 'utf8') AS id,
    TO_VARBYTE(name, 'utf8') AS name,
    TO_VARBYTE(value, 'utf8') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  FROM_VARBYTE(wide_rows.id, 'utf8') AS id,
  FROM_VARBYTE(MAX(CASE WHEN wide_rows.name = TO_VARBYTE('A'::VARCHAR, 'utf8') THEN wide_rows.value END), 'utf8') AS "A"
FROM wide_rows
GROUP BY wide_rows.id;

-- Compute the rows of sink 'wide.errorDataset'.
CREATE TEMPORARY TABLE pipefold_wide_error_dataset AS
SELECT id, name, value
FROM src
WHERE id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR(MAX), "A" VARCHAR(MAX));

CREATE TABLE IF NOT EXISTS dropped (id VARCHAR(MAX), name VARCHAR(MAX), value VARCHAR(MAX));

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "A")
SELECT id, "A"
FROM pipefold_out_wide;

-- Add the rows of sink 'wide.errorDataset'.
INSERT INTO dropped (id, name, value)
SELECT id, name, value
FROM pipefold_wide_error_dataset;

COMMIT;

DROP TABLE IF EXISTS pipefold_wide_error_dataset;
DROP TABLE IF EXISTS pipefold_out_wide;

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
wide_counts AS (
  SELECT id, name, COUNT(*) AS row_count
  FROM wide_rows
  WHERE name = TO_VARBYTE('Colour'::VARCHAR, 'utf8')
  GROUP BY id, name
)
SELECT
  CAST('pipefold: [' || 'stage ''wide'' has several rows for "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(name, 'utf8'), 200), 'case_sensitive') || '" where id is "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(id, 'utf8'), 200), 'case_sensitive') || '", and onDuplicate is fail'::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM wide_counts
WHERE row_count > 1;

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
  FROM_VARBYTE(MAX(CASE
    WHEN wide_rows.name = TO_VARBYTE('Colour'::VARCHAR, 'utf8') THEN wide_rows.value
  END), 'utf8') AS "Colour"
FROM wide_rows
GROUP BY wide_rows.id;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR(MAX), "Colour" VARCHAR(MAX));

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Colour")
SELECT id, "Colour"
FROM pipefold_out_wide;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_wide;

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT id, name, value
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
  CAST(FAIL('pipefold: ' || 'stage ''wide'' has several rows for "' || SUBSTR(name, 1, 200) || '" where id is "' || SUBSTR(id, 1, 200) || '", and onDuplicate is fail') AS INTEGER) AS message
FROM wide_counts
WHERE row_count > 1;

DROP TABLE IF EXISTS pipefold_403fa055_1_work_out_wide;

-- Compute the rows of sink 'out_wide'.
CREATE TABLE pipefold_403fa055_1_work_out_wide AS
WITH wide_rows AS (
  SELECT id, name, value
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, MAX(CASE WHEN name = 'Colour' THEN value END) AS "Colour"
FROM wide_rows
GROUP BY id;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR, "Colour" VARCHAR);
CREATE TABLE pipefold_403fa055_1_new_out_wide (LIKE out_wide INCLUDING PROPERTIES);

-- Add the rows of sink 'out_wide'.
INSERT INTO pipefold_403fa055_1_new_out_wide (id, "Colour")
SELECT id, "Colour"
FROM pipefold_403fa055_1_work_out_wide;

ALTER TABLE out_wide RENAME TO pipefold_403fa055_1_old_out_wide;
ALTER TABLE pipefold_403fa055_1_new_out_wide RENAME TO out_wide;

DROP TABLE IF EXISTS pipefold_403fa055_1_old_out_wide;
DROP TABLE IF EXISTS pipefold_403fa055_1_new_out_wide;
DROP TABLE IF EXISTS pipefold_403fa055_1_work_out_wide;

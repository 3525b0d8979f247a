-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT id, name, value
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
  CAST(FAIL('pipefold: ' || 'stage ''wide'' has different values for "' || SUBSTR(name, 1, 200) || '" where id is "' || SUBSTR(id, 1, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

DROP TABLE IF EXISTS pipefold_cf8c772c_1_work_out_wide;

-- Compute the rows of sink 'out_wide'.
CREATE TABLE pipefold_cf8c772c_1_work_out_wide AS
WITH wide_rows AS (
  SELECT id, name, value
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, MAX(CASE WHEN name = 'A' THEN value END) AS "A"
FROM wide_rows
GROUP BY id;

DROP TABLE IF EXISTS pipefold_cf8c772c_1_work_wide_error_dataset;

-- Compute the rows of sink 'wide.errorDataset'.
CREATE TABLE pipefold_cf8c772c_1_work_wide_error_dataset AS
SELECT id, name, value
FROM src
WHERE id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR, "A" VARCHAR);
CREATE TABLE pipefold_cf8c772c_1_new_out_wide (LIKE out_wide INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS dropped (id VARCHAR, name VARCHAR, value VARCHAR);

-- Add the rows of sink 'out_wide'.
INSERT INTO pipefold_cf8c772c_1_new_out_wide (id, "A")
SELECT id, "A"
FROM pipefold_cf8c772c_1_work_out_wide;

-- Add the rows of sink 'wide.errorDataset'.
INSERT INTO dropped (id, name, value)
SELECT id, name, value
FROM pipefold_cf8c772c_1_work_wide_error_dataset;

ALTER TABLE out_wide RENAME TO pipefold_cf8c772c_1_old_out_wide;
ALTER TABLE pipefold_cf8c772c_1_new_out_wide RENAME TO out_wide;

DROP TABLE IF EXISTS pipefold_cf8c772c_1_old_out_wide;
DROP TABLE IF EXISTS pipefold_cf8c772c_1_new_out_wide;
DROP TABLE IF EXISTS pipefold_cf8c772c_1_work_wide_error_dataset;
DROP TABLE IF EXISTS pipefold_cf8c772c_1_work_out_wide;

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT id, attribute, value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address') THEN 'Address'
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN ('Firstname', 'Lastname', 'Address', 'Office Address')
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address') THEN 'Address'
      ELSE wide_rows.attribute
    END
)
SELECT
  CAST(FAIL('pipefold: ' || 'stage ''wide'' has different values for "' || SUBSTR(attribute, 1, 200) || '" where id is "' || SUBSTR(id, 1, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

DROP TABLE IF EXISTS pipefold_44f88534_1_work_out_wide;

-- Compute the rows of sink 'out_wide'.
CREATE TABLE pipefold_44f88534_1_work_out_wide AS
WITH wide_rows AS (
  SELECT id, attribute, value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'Firstname' THEN value END) AS "Firstname",
  MAX(CASE WHEN attribute = 'Lastname' THEN value END) AS "Lastname",
  MAX(CASE WHEN attribute IN ('Address', 'Office Address') THEN value END) AS "Office Address"
FROM wide_rows
GROUP BY id;

DROP TABLE IF EXISTS pipefold_44f88534_1_work_out_wide_error;

-- Compute the rows of sink 'out_wide_error'.
CREATE TABLE pipefold_44f88534_1_work_out_wide_error AS
SELECT id, attribute, value
FROM src
WHERE id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (
  id VARCHAR,
  "Firstname" VARCHAR,
  "Lastname" VARCHAR,
  "Office Address" VARCHAR
);
CREATE TABLE pipefold_44f88534_1_new_out_wide (LIKE out_wide INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_wide_error (id VARCHAR, attribute VARCHAR, value VARCHAR);
CREATE TABLE pipefold_44f88534_1_new_out_wide_error (LIKE out_wide_error INCLUDING PROPERTIES);

-- Add the rows of sink 'out_wide'.
INSERT INTO pipefold_44f88534_1_new_out_wide (id, "Firstname", "Lastname", "Office Address")
SELECT id, "Firstname", "Lastname", "Office Address"
FROM pipefold_44f88534_1_work_out_wide;

-- Add the rows of sink 'out_wide_error'.
INSERT INTO pipefold_44f88534_1_new_out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM pipefold_44f88534_1_work_out_wide_error;

ALTER TABLE out_wide RENAME TO pipefold_44f88534_1_old_out_wide;
ALTER TABLE pipefold_44f88534_1_new_out_wide RENAME TO out_wide;

ALTER TABLE out_wide_error RENAME TO pipefold_44f88534_1_old_out_wide_error;
ALTER TABLE pipefold_44f88534_1_new_out_wide_error RENAME TO out_wide_error;

DROP TABLE IF EXISTS pipefold_44f88534_1_old_out_wide_error;
DROP TABLE IF EXISTS pipefold_44f88534_1_old_out_wide;
DROP TABLE IF EXISTS pipefold_44f88534_1_new_out_wide_error;
DROP TABLE IF EXISTS pipefold_44f88534_1_new_out_wide;
DROP TABLE IF EXISTS pipefold_44f88534_1_work_out_wide_error;
DROP TABLE IF EXISTS pipefold_44f88534_1_work_out_wide;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    TO_VARBYTE(id, 'utf8') AS id,
    TO_VARBYTE(attribute, 'utf8') AS attribute,
    TO_VARBYTE(value, 'utf8') AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (TO_VARBYTE('Address'::VARCHAR, 'utf8'), TO_VARBYTE('Office Address'::VARCHAR, 'utf8'))
        THEN TO_VARBYTE('Address'::VARCHAR, 'utf8')
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN (TO_VARBYTE('Firstname'::VARCHAR, 'utf8'), TO_VARBYTE('Lastname'::VARCHAR, 'utf8'), TO_VARBYTE('Address'::VARCHAR, 'utf8'), TO_VARBYTE('Office Address'::VARCHAR, 'utf8'))
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (TO_VARBYTE('Address'::VARCHAR, 'utf8'), TO_VARBYTE('Office Address'::VARCHAR, 'utf8'))
        THEN TO_VARBYTE('Address'::VARCHAR, 'utf8')
      ELSE wide_rows.attribute
    END
)
SELECT
  CAST('pipefold: [' || 'stage ''wide'' has different values for "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(attribute, 'utf8'), 200), 'case_sensitive') || '" where id is "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(id, 'utf8'), 200), 'case_sensitive') || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest'''::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    TO_VARBYTE(id, 'utf8') AS id,
    TO_VARBYTE(attribute, 'utf8') AS attribute,
    TO_VARBYTE(value, 'utf8') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  FROM_VARBYTE(wide_rows.id, 'utf8') AS id,
  FROM_VARBYTE(MAX(CASE
    WHEN wide_rows.attribute = TO_VARBYTE('Firstname'::VARCHAR, 'utf8') THEN wide_rows.value
  END), 'utf8') AS "Firstname",
  FROM_VARBYTE(MAX(CASE
    WHEN wide_rows.attribute = TO_VARBYTE('Lastname'::VARCHAR, 'utf8') THEN wide_rows.value
  END), 'utf8') AS "Lastname",
  FROM_VARBYTE(MAX(CASE
    WHEN wide_rows.attribute IN (TO_VARBYTE('Address'::VARCHAR, 'utf8'), TO_VARBYTE('Office Address'::VARCHAR, 'utf8'))
      THEN wide_rows.value
  END), 'utf8') AS "Office Address"
FROM wide_rows
GROUP BY wide_rows.id;

-- Compute the rows of sink 'out_wide_error'.
CREATE TEMPORARY TABLE pipefold_out_wide_error AS
SELECT id, attribute, value
FROM src
WHERE id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (
  id VARCHAR(MAX),
  "Firstname" VARCHAR(MAX),
  "Lastname" VARCHAR(MAX),
  "Office Address" VARCHAR(MAX)
);

CREATE TABLE IF NOT EXISTS out_wide_error (id VARCHAR(MAX), attribute VARCHAR(MAX), value VARCHAR(MAX));

-- Delete the old rows of sink 'out_wide_error'.
DELETE FROM out_wide_error;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Firstname", "Lastname", "Office Address")
SELECT id, "Firstname", "Lastname", "Office Address"
FROM pipefold_out_wide;

-- Add the rows of sink 'out_wide_error'.
INSERT INTO out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM pipefold_out_wide_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_wide_error;
DROP TABLE IF EXISTS pipefold_out_wide;

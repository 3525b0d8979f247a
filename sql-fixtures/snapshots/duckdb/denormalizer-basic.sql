-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT ENCODE(id) AS id, ENCODE(attribute) AS attribute, ENCODE(value) AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (ENCODE('Address'), ENCODE('Office Address'))
        THEN ENCODE('Address')
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN (ENCODE('Firstname'), ENCODE('Lastname'), ENCODE('Address'), ENCODE('Office Address'))
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (ENCODE('Address'), ENCODE('Office Address'))
        THEN ENCODE('Address')
      ELSE wide_rows.attribute
    END
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''wide'' has different values for "' || (LEFT(DECODE(attribute), 200) COLLATE C) || '" where id is "' || (LEFT(DECODE(id), 200) COLLATE C) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT ENCODE(id) AS id, ENCODE(attribute) AS attribute, ENCODE(value) AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  DECODE(wide_rows.id) AS id,
  DECODE(MAX(CASE WHEN wide_rows.attribute = ENCODE('Firstname') THEN wide_rows.value END)) AS "Firstname",
  DECODE(MAX(CASE WHEN wide_rows.attribute = ENCODE('Lastname') THEN wide_rows.value END)) AS "Lastname",
  DECODE(MAX(CASE
    WHEN wide_rows.attribute IN (ENCODE('Address'), ENCODE('Office Address'))
      THEN wide_rows.value
  END)) AS "Office Address"
FROM wide_rows
GROUP BY wide_rows.id;

-- Compute the rows of sink 'out_wide_error'.
CREATE TEMPORARY TABLE pipefold_out_wide_error AS
SELECT id, attribute, value
FROM src
WHERE id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (
  id VARCHAR,
  "Firstname" VARCHAR,
  "Lastname" VARCHAR,
  "Office Address" VARCHAR
);

CREATE TABLE IF NOT EXISTS out_wide_error (id VARCHAR, attribute VARCHAR, value VARCHAR);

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

DROP TABLE IF EXISTS temp.main.pipefold_out_wide_error;
DROP TABLE IF EXISTS temp.main.pipefold_out_wide;

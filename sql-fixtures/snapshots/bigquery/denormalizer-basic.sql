-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    COLLATE(id, '') AS id,
    COLLATE(attribute, '') AS attribute,
    COLLATE(`value`, '') AS `value`
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address') THEN COLLATE('Address', '')
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.`value`) AS least_value,
    MAX(wide_rows.`value`) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN ('Firstname', 'Lastname', 'Address', 'Office Address')
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address') THEN COLLATE('Address', '')
      ELSE wide_rows.attribute
    END
)
SELECT
  ERROR('pipefold: ' || ('stage \'wide\' has different values for "') || COLLATE(LEFT(attribute, 200), '') || '" where id is "' || COLLATE(LEFT(id, 200), '') || ('"; name the field that tells the latest in \'orderBy\', or set \'onDuplicate: greatest\'')) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMP TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    COLLATE(id, '') AS id,
    COLLATE(attribute, '') AS attribute,
    COLLATE(`value`, '') AS `value`
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'Firstname' THEN `value` END) AS `Firstname`,
  MAX(CASE WHEN attribute = 'Lastname' THEN `value` END) AS `Lastname`,
  MAX(CASE WHEN attribute IN ('Address', 'Office Address') THEN `value` END) AS `Office Address`
FROM wide_rows
GROUP BY id;

-- Compute the rows of sink 'out_wide_error'.
CREATE TEMP TABLE pipefold_out_wide_error AS
SELECT id, attribute, `value`
FROM src
WHERE id IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_wide (
  id STRING,
  `Firstname` STRING,
  `Lastname` STRING,
  `Office Address` STRING
);

CREATE TABLE IF NOT EXISTS out_wide_error (id STRING, attribute STRING, `value` STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_wide_error'.
DELETE FROM out_wide_error WHERE TRUE;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide WHERE TRUE;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, `Firstname`, `Lastname`, `Office Address`)
SELECT id, `Firstname`, `Lastname`, `Office Address`
FROM pipefold_out_wide;

-- Add the rows of sink 'out_wide_error'.
INSERT INTO out_wide_error (id, attribute, `value`)
SELECT id, attribute, `value`
FROM pipefold_out_wide_error;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_wide_error;
DROP TABLE IF EXISTS _SESSION.pipefold_out_wide;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT COLLATE(id, '') AS id, COLLATE(name, '') AS name, COLLATE(`value`, '') AS `value`
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT id, name, MIN(`value`) AS least_value, MAX(`value`) AS greatest_value
  FROM wide_rows
  WHERE name = 'A'
  GROUP BY id, name
)
SELECT
  ERROR('pipefold: ' || ('stage \'wide\' has different values for "') || COLLATE(LEFT(name, 200), '') || '" where id is "' || COLLATE(LEFT(id, 200), '') || ('"; name the field that tells the latest in \'orderBy\', or set \'onDuplicate: greatest\'')) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMP TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT COLLATE(id, '') AS id, COLLATE(name, '') AS name, COLLATE(`value`, '') AS `value`
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, MAX(CASE WHEN name = 'A' THEN `value` END) AS `A`
FROM wide_rows
GROUP BY id;

-- Compute the rows of sink 'wide.errorDataset'.
CREATE TEMP TABLE pipefold_wide_error_dataset AS
SELECT id, name, `value`
FROM src
WHERE id IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_wide (id STRING, `A` STRING);

CREATE TABLE IF NOT EXISTS dropped (id STRING, name STRING, `value` STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide WHERE TRUE;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, `A`)
SELECT id, `A`
FROM pipefold_out_wide;

-- Add the rows of sink 'wide.errorDataset'.
INSERT INTO dropped (id, name, `value`)
SELECT id, name, `value`
FROM pipefold_wide_error_dataset;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_wide_error_dataset;
DROP TABLE IF EXISTS _SESSION.pipefold_out_wide;

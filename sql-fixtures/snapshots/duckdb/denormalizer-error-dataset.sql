-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT ENCODE(id) AS id, ENCODE(name) AS name, ENCODE(value) AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT id, name, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM wide_rows
  WHERE name = ENCODE('A')
  GROUP BY id, name
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''wide'' has different values for "' || (LEFT(DECODE(name), 200) COLLATE C) || '" where id is "' || (LEFT(DECODE(id), 200) COLLATE C) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT ENCODE(id) AS id, ENCODE(name) AS name, ENCODE(value) AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  DECODE(wide_rows.id) AS id,
  DECODE(MAX(CASE WHEN wide_rows.name = ENCODE('A') THEN wide_rows.value END)) AS "A"
FROM wide_rows
GROUP BY wide_rows.id;

-- Compute the rows of sink 'wide.errorDataset'.
CREATE TEMPORARY TABLE pipefold_wide_error_dataset AS
SELECT id, name, value
FROM src
WHERE id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR, "A" VARCHAR);

CREATE TABLE IF NOT EXISTS dropped (id VARCHAR, name VARCHAR, value VARCHAR);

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

DROP TABLE IF EXISTS temp.main.pipefold_wide_error_dataset;
DROP TABLE IF EXISTS temp.main.pipefold_out_wide;

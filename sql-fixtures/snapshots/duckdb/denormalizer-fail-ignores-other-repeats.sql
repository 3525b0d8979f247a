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
wide_counts AS (
  SELECT id, name, COUNT(*) AS row_count
  FROM wide_rows
  WHERE name = ENCODE('Colour')
  GROUP BY id, name
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''wide'' has several rows for "' || (LEFT(DECODE(name), 200) COLLATE C) || '" where id is "' || (LEFT(DECODE(id), 200) COLLATE C) || '", and onDuplicate is fail') AS INTEGER) AS message
FROM wide_counts
WHERE row_count > 1;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT ENCODE(id) AS id, ENCODE(name) AS name, ENCODE(value) AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  DECODE(wide_rows.id) AS id,
  DECODE(MAX(CASE WHEN wide_rows.name = ENCODE('Colour') THEN wide_rows.value END)) AS "Colour"
FROM wide_rows
GROUP BY wide_rows.id;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR, "Colour" VARCHAR);

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Colour")
SELECT id, "Colour"
FROM pipefold_out_wide;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out_wide;

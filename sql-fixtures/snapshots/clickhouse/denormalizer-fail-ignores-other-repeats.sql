-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT src.id, src.name, src.value
  FROM src
  WHERE src.id IS NOT NULL
),
wide_counts AS (
  SELECT wide_rows.id, wide_rows.name, COUNT(*) AS row_count
  FROM wide_rows
  WHERE wide_rows.name = 'Colour'
  GROUP BY wide_rows.id, wide_rows.name
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''wide'' has several rows for "' || leftUTF8(wide_counts.name, 200) || '" where id is "' || leftUTF8(wide_counts.id, 200) || '", and onDuplicate is fail', '') || randomString(0), '!')) AS message
FROM wide_counts
WHERE wide_counts.row_count > 1;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide ENGINE = MergeTree ORDER BY () AS
WITH wide_rows AS (
  SELECT src.id, src.name, src.value
  FROM src
  WHERE src.id IS NOT NULL
)
SELECT
  wide_rows.id,
  MAX(CASE WHEN wide_rows.name = 'Colour' THEN wide_rows.value END) AS "Colour"
FROM wide_rows
GROUP BY wide_rows.id;

CREATE TABLE IF NOT EXISTS out_wide (id Nullable(String), "Colour" Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_wide'.
CREATE TABLE pipefold_403fa055_1_spare_out_wide AS out_wide;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_403fa055_1_spare_out_wide;
INSERT INTO pipefold_403fa055_1_spare_out_wide (id, "Colour")
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_wide.id, pipefold_out_wide."Colour"
FROM pipefold_out_wide;
EXCHANGE TABLES pipefold_403fa055_1_spare_out_wide AND out_wide;

DROP TABLE IF EXISTS pipefold_403fa055_1_spare_out_wide;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide;

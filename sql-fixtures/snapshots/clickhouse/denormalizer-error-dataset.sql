-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT src.id, src.name, src.value
  FROM src
  WHERE src.id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    wide_rows.name,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.name = 'A'
  GROUP BY wide_rows.id, wide_rows.name
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''wide'' has different values for "' || leftUTF8(wide_ranges.name, 200) || '" where id is "' || leftUTF8(wide_ranges.id, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''', '') || randomString(0), '!')) AS message
FROM wide_ranges
WHERE wide_ranges.least_value <> wide_ranges.greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide ENGINE = MergeTree ORDER BY () AS
WITH wide_rows AS (
  SELECT src.id, src.name, src.value
  FROM src
  WHERE src.id IS NOT NULL
)
SELECT wide_rows.id, MAX(CASE WHEN wide_rows.name = 'A' THEN wide_rows.value END) AS "A"
FROM wide_rows
GROUP BY wide_rows.id;

-- Compute the rows of sink 'wide.errorDataset'.
CREATE TEMPORARY TABLE pipefold_wide_error_dataset ENGINE = MergeTree ORDER BY () AS
SELECT src.id, src.name, src.value
FROM src
WHERE src.id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (id Nullable(String), "A" Nullable(String))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS dropped (id Nullable(String), name Nullable(String), value Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_wide'.
CREATE TABLE pipefold_cf8c772c_1_spare_out_wide AS out_wide;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_cf8c772c_1_spare_out_wide;
INSERT INTO pipefold_cf8c772c_1_spare_out_wide (id, "A")
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_wide.id, pipefold_out_wide."A"
FROM pipefold_out_wide;
EXCHANGE TABLES pipefold_cf8c772c_1_spare_out_wide AND out_wide;

-- Add the rows of sink 'wide.errorDataset'.
INSERT INTO dropped (id, name, value)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_wide_error_dataset.id,
  pipefold_wide_error_dataset.name,
  pipefold_wide_error_dataset.value
FROM pipefold_wide_error_dataset;

DROP TABLE IF EXISTS pipefold_cf8c772c_1_spare_out_wide;
DROP TEMPORARY TABLE IF EXISTS pipefold_wide_error_dataset;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide;

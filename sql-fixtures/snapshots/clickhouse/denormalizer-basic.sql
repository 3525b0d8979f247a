-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT src.id, src.attribute, src.value
  FROM src
  WHERE src.id IS NOT NULL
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
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''wide'' has different values for "' || leftUTF8(wide_ranges.attribute, 200) || '" where id is "' || leftUTF8(wide_ranges.id, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''', '') || randomString(0), '!')) AS message
FROM wide_ranges
WHERE wide_ranges.least_value <> wide_ranges.greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide ENGINE = MergeTree ORDER BY () AS
WITH wide_rows AS (
  SELECT src.id, src.attribute, src.value
  FROM src
  WHERE src.id IS NOT NULL
)
SELECT
  wide_rows.id,
  MAX(CASE WHEN wide_rows.attribute = 'Firstname' THEN wide_rows.value END) AS "Firstname",
  MAX(CASE WHEN wide_rows.attribute = 'Lastname' THEN wide_rows.value END) AS "Lastname",
  MAX(CASE WHEN wide_rows.attribute IN ('Address', 'Office Address') THEN wide_rows.value END) AS "Office Address"
FROM wide_rows
GROUP BY wide_rows.id;

-- Compute the rows of sink 'out_wide_error'.
CREATE TEMPORARY TABLE pipefold_out_wide_error ENGINE = MergeTree ORDER BY () AS
SELECT src.id, src.attribute, src.value
FROM src
WHERE src.id IS NULL;

CREATE TABLE IF NOT EXISTS out_wide (
  id Nullable(String),
  "Firstname" Nullable(String),
  "Lastname" Nullable(String),
  "Office Address" Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_wide_error (
  id Nullable(String),
  attribute Nullable(String),
  value Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_wide'.
CREATE TABLE pipefold_44f88534_1_spare_out_wide AS out_wide;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_44f88534_1_spare_out_wide;
INSERT INTO pipefold_44f88534_1_spare_out_wide (id, "Firstname", "Lastname", "Office Address")
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_wide.id,
  pipefold_out_wide."Firstname",
  pipefold_out_wide."Lastname",
  pipefold_out_wide."Office Address"
FROM pipefold_out_wide;
EXCHANGE TABLES pipefold_44f88534_1_spare_out_wide AND out_wide;

-- Replace the rows of sink 'out_wide_error'.
CREATE TABLE pipefold_44f88534_1_spare_out_wide_error AS out_wide_error;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_44f88534_1_spare_out_wide_error;
INSERT INTO pipefold_44f88534_1_spare_out_wide_error (id, attribute, value)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_wide_error.id,
  pipefold_out_wide_error.attribute,
  pipefold_out_wide_error.value
FROM pipefold_out_wide_error;
EXCHANGE TABLES pipefold_44f88534_1_spare_out_wide_error AND out_wide_error;

DROP TABLE IF EXISTS pipefold_44f88534_1_spare_out_wide_error;
DROP TABLE IF EXISTS pipefold_44f88534_1_spare_out_wide;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide;

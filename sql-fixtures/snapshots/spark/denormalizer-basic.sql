-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    id COLLATE UTF8_BINARY AS id,
    attribute COLLATE UTF8_BINARY AS attribute,
    value COLLATE UTF8_BINARY AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address')
        THEN 'Address' COLLATE UTF8_BINARY
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN ('Firstname', 'Lastname', 'Address', 'Office Address')
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address')
        THEN 'Address' COLLATE UTF8_BINARY
      ELSE wide_rows.attribute
    END
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'wide\' has different values for "') || (LEFT(attribute COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || '" where id is "' || (LEFT(id COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || ('"; name the field that tells the latest in \'orderBy\', or set \'onDuplicate: greatest\'')) AS INT) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TABLE IDENTIFIER('pipefold_out_wide' || pipefold_run) AS
WITH wide_rows AS (
  SELECT
    id COLLATE UTF8_BINARY AS id,
    attribute COLLATE UTF8_BINARY AS attribute,
    value COLLATE UTF8_BINARY AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'Firstname' THEN value END) AS `Firstname`,
  MAX(CASE WHEN attribute = 'Lastname' THEN value END) AS `Lastname`,
  MAX(CASE WHEN attribute IN ('Address', 'Office Address') THEN value END) AS `Office Address`
FROM wide_rows
GROUP BY id;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_wide AS SELECT * FROM IDENTIFIER('pipefold_out_wide' || pipefold_run);

-- Compute the rows of sink 'out_wide_error'.
CREATE TABLE IDENTIFIER('pipefold_out_wide_error' || pipefold_run) AS
SELECT id, attribute, value
FROM src
WHERE id IS NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_wide_error AS SELECT * FROM IDENTIFIER('pipefold_out_wide_error' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_wide (
  id STRING,
  `Firstname` STRING,
  `Lastname` STRING,
  `Office Address` STRING
);

CREATE TABLE IF NOT EXISTS out_wide_error (id STRING, attribute STRING, value STRING);

-- Replace the rows of sink 'out_wide'.
INSERT OVERWRITE out_wide (id, `Firstname`, `Lastname`, `Office Address`)
SELECT id, `Firstname`, `Lastname`, `Office Address`
FROM pipefold_out_wide;

-- Replace the rows of sink 'out_wide_error'.
INSERT OVERWRITE out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM pipefold_out_wide_error;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_wide_error' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_wide' || pipefold_run);

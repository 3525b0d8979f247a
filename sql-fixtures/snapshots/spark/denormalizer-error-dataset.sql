-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    id COLLATE UTF8_BINARY AS id,
    name COLLATE UTF8_BINARY AS name,
    value COLLATE UTF8_BINARY AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT id, name, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM wide_rows
  WHERE name = 'A'
  GROUP BY id, name
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'wide\' has different values for "') || (LEFT(name COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || '" where id is "' || (LEFT(id COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || ('"; name the field that tells the latest in \'orderBy\', or set \'onDuplicate: greatest\'')) AS INT) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TABLE IDENTIFIER('pipefold_out_wide' || pipefold_run) AS
WITH wide_rows AS (
  SELECT
    id COLLATE UTF8_BINARY AS id,
    name COLLATE UTF8_BINARY AS name,
    value COLLATE UTF8_BINARY AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, MAX(CASE WHEN name = 'A' THEN value END) AS `A`
FROM wide_rows
GROUP BY id;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_wide AS SELECT * FROM IDENTIFIER('pipefold_out_wide' || pipefold_run);

-- Compute the rows of sink 'wide.errorDataset'.
CREATE TABLE IDENTIFIER('pipefold_wide_error_dataset' || pipefold_run) AS
SELECT id, name, value
FROM src
WHERE id IS NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_wide_error_dataset AS SELECT * FROM IDENTIFIER('pipefold_wide_error_dataset' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_wide (id STRING, `A` STRING);

CREATE TABLE IF NOT EXISTS dropped (id STRING, name STRING, value STRING);

-- Replace the rows of sink 'out_wide'.
INSERT OVERWRITE out_wide (id, `A`)
SELECT id, `A`
FROM pipefold_out_wide;

-- Add the rows of sink 'wide.errorDataset'.
INSERT INTO dropped (id, name, value)
SELECT id, name, value
FROM pipefold_wide_error_dataset;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_wide_error_dataset' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_wide' || pipefold_run);

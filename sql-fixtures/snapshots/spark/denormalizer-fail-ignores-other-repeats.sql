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
wide_counts AS (
  SELECT id, name, COUNT(*) AS row_count
  FROM wide_rows
  WHERE name = 'Colour'
  GROUP BY id, name
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'wide\' has several rows for "') || (LEFT(name COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || '" where id is "' || (LEFT(id COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || '", and onDuplicate is fail') AS INT) AS message
FROM wide_counts
WHERE row_count > 1;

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
SELECT id, MAX(CASE WHEN name = 'Colour' THEN value END) AS `Colour`
FROM wide_rows
GROUP BY id;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_wide AS SELECT * FROM IDENTIFIER('pipefold_out_wide' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_wide (id STRING, `Colour` STRING);

-- Replace the rows of sink 'out_wide'.
INSERT OVERWRITE out_wide (id, `Colour`)
SELECT id, `Colour`
FROM pipefold_out_wide;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_wide' || pipefold_run);

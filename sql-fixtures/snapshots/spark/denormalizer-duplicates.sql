-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of stage 'latest'.
CREATE TABLE IDENTIFIER('pipefold_latest_latest' || pipefold_run) AS
WITH latest_rows AS (
  SELECT
    id COLLATE UTF8_BINARY AS id,
    attribute COLLATE UTF8_BINARY AS attribute,
    value COLLATE UTF8_BINARY AS value,
    seen
  FROM src
  WHERE id IS NOT NULL
),
latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY seen DESC NULLS LAST) AS place
  FROM latest_rows
)
SELECT id, attribute, value
FROM latest_ranked
WHERE place = 1;
CREATE OR REPLACE TEMPORARY VIEW pipefold_latest_latest AS SELECT * FROM IDENTIFIER('pipefold_latest_latest' || pipefold_run);

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT id, attribute, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM pipefold_latest_latest
  WHERE attribute IN ('A', 'B')
  GROUP BY id, attribute
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'latest\' has different values for "') || (LEFT(attribute COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || '" where id is "' || (LEFT(id COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || ('", and its orderBy field \'seen\' is the same in both; \'onDuplicate: greatest\' settles such a tie')) AS INT) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE TABLE IDENTIFIER('pipefold_out_greatest' || pipefold_run) AS
WITH greatest_rows AS (
  SELECT
    id COLLATE UTF8_BINARY AS id,
    attribute COLLATE UTF8_BINARY AS attribute,
    value COLLATE UTF8_BINARY AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS `A`,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS `B`
FROM greatest_rows
GROUP BY id;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_greatest AS SELECT * FROM IDENTIFIER('pipefold_out_greatest' || pipefold_run);

-- Compute the rows of sink 'out_latest'.
CREATE TABLE IDENTIFIER('pipefold_out_latest' || pipefold_run) AS
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS `A`,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS `B`
FROM pipefold_latest_latest
GROUP BY id;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_latest AS SELECT * FROM IDENTIFIER('pipefold_out_latest' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_greatest (id STRING, `A` STRING, `B` STRING);

CREATE TABLE IF NOT EXISTS out_latest (id STRING, `A` STRING, `B` STRING);

-- Replace the rows of sink 'out_greatest'.
INSERT OVERWRITE out_greatest (id, `A`, `B`)
SELECT id, `A`, `B`
FROM pipefold_out_greatest;

-- Replace the rows of sink 'out_latest'.
INSERT OVERWRITE out_latest (id, `A`, `B`)
SELECT id, `A`, `B`
FROM pipefold_out_latest;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_latest' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_greatest' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_latest_latest' || pipefold_run);

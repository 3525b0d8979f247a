-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'picks_out'.
CREATE TABLE IDENTIFIER('pipefold_picks_out' || pipefold_run) AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY city COLLATE UTF8_BINARY NULLS LAST, zip COLLATE UTF8_BINARY NULLS LAST) AS place,
    city COLLATE UTF8_BINARY AS city,
    zip COLLATE UTF8_BINARY AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY city COLLATE UTF8_BINARY DESC NULLS FIRST, zip COLLATE UTF8_BINARY DESC NULLS FIRST) AS place_from_end,
    CASE WHEN zip COLLATE UTF8_BINARY <> '' THEN zip END AS zips_part
  FROM src
)
SELECT
  g,
  MAX(CASE WHEN place = 1 THEN city END) AS city,
  MAX(CASE WHEN place = 1 THEN zip END) AS zip,
  MAX(CASE WHEN place_from_end = 1 THEN city END) AS last_city,
  MAX(CASE WHEN place_from_end = 1 THEN zip END) AS last_zip,
  COALESCE(ARRAY_JOIN(SORT_ARRAY(COLLECT_LIST(NAMED_STRUCT('place', place, 'part', zips_part))).part, ', '), '') AS zips,
  MIN(zip) AS any_zip
FROM picks_rows
GROUP BY g;
CREATE OR REPLACE TEMPORARY VIEW pipefold_picks_out AS SELECT * FROM IDENTIFIER('pipefold_picks_out' || pipefold_run);

CREATE TABLE IF NOT EXISTS picks_out (
  g INT,
  city STRING,
  zip STRING,
  last_city STRING,
  last_zip STRING,
  zips STRING,
  any_zip STRING
);

-- Replace the rows of sink 'picks_out'.
INSERT OVERWRITE picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_picks_out' || pipefold_run);

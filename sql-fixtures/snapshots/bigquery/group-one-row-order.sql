-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'picks_out'.
CREATE TEMP TABLE pipefold_picks_out AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COLLATE(city, '') NULLS LAST, COLLATE(zip, '') NULLS LAST) AS place,
    COLLATE(city, '') AS city,
    COLLATE(zip, '') AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY COLLATE(city, '') DESC NULLS FIRST, COLLATE(zip, '') DESC NULLS FIRST) AS place_from_end,
    CASE WHEN COLLATE(zip, '') <> '' THEN zip END AS zips_part
  FROM src
)
SELECT
  g,
  MAX(CASE WHEN place = 1 THEN city END) AS city,
  MAX(CASE WHEN place = 1 THEN zip END) AS zip,
  MAX(CASE WHEN place_from_end = 1 THEN city END) AS last_city,
  MAX(CASE WHEN place_from_end = 1 THEN zip END) AS last_zip,
  COALESCE(STRING_AGG(zips_part, ', ' ORDER BY place), '') AS zips,
  MIN(zip) AS any_zip
FROM picks_rows
GROUP BY g;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS picks_out (
  g INT64,
  city STRING,
  zip STRING,
  last_city STRING,
  last_zip STRING,
  zips STRING,
  any_zip STRING
);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out WHERE TRUE;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_picks_out;

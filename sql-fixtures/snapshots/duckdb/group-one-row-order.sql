-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'picks_out'.
CREATE TEMPORARY TABLE pipefold_picks_out AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY ENCODE(city) NULLS LAST, ENCODE(zip) NULLS LAST) AS place,
    ENCODE(city) AS city,
    ENCODE(zip) AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY ENCODE(city) DESC NULLS FIRST, ENCODE(zip) DESC NULLS FIRST) AS place_from_end,
    CASE WHEN ENCODE(zip) <> ENCODE('') THEN zip END AS zips_part
  FROM src
)
SELECT
  g,
  DECODE(MAX(CASE WHEN place = 1 THEN city END)) AS city,
  DECODE(MAX(CASE WHEN place = 1 THEN zip END)) AS zip,
  DECODE(MAX(CASE WHEN place_from_end = 1 THEN city END)) AS last_city,
  DECODE(MAX(CASE WHEN place_from_end = 1 THEN zip END)) AS last_zip,
  COALESCE(STRING_AGG(zips_part, ', ' ORDER BY place), '') AS zips,
  DECODE(MIN(zip)) AS any_zip
FROM picks_rows
GROUP BY g;

CREATE TABLE IF NOT EXISTS picks_out (
  g INTEGER,
  city VARCHAR,
  zip VARCHAR,
  last_city VARCHAR,
  last_zip VARCHAR,
  zips VARCHAR,
  any_zip VARCHAR
);

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_picks_out;

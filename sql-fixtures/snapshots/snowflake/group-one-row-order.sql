-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'picks_out'.
CREATE TEMPORARY TABLE pipefold_picks_out AS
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
  COALESCE(LISTAGG(zips_part, ', ') WITHIN GROUP (ORDER BY place), '') AS zips,
  MIN(zip) AS any_zip
FROM picks_rows
GROUP BY g;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS picks_out (
  g INTEGER,
  city VARCHAR,
  zip VARCHAR,
  last_city VARCHAR,
  last_zip VARCHAR,
  zips VARCHAR,
  any_zip VARCHAR
);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_picks_out;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'picks_out'.
CREATE TEMPORARY TABLE pipefold_picks_out AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY TO_VARBYTE(city, 'utf8') NULLS LAST, TO_VARBYTE(zip, 'utf8') NULLS LAST) AS place,
    TO_VARBYTE(city, 'utf8') AS city,
    TO_VARBYTE(zip, 'utf8') AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY TO_VARBYTE(city, 'utf8') DESC NULLS FIRST, TO_VARBYTE(zip, 'utf8') DESC NULLS FIRST) AS place_from_end,
    CASE WHEN TO_VARBYTE(zip, 'utf8') <> TO_VARBYTE(''::VARCHAR, 'utf8') THEN zip END AS zips_part
  FROM src
)
SELECT
  g,
  FROM_VARBYTE(MAX(CASE WHEN place = 1 THEN city END), 'utf8') AS city,
  FROM_VARBYTE(MAX(CASE WHEN place = 1 THEN zip END), 'utf8') AS zip,
  FROM_VARBYTE(MAX(CASE WHEN place_from_end = 1 THEN city END), 'utf8') AS last_city,
  FROM_VARBYTE(MAX(CASE WHEN place_from_end = 1 THEN zip END), 'utf8') AS last_zip,
  COALESCE(SUBSTRING(LISTAGG(', ' || zips_part) WITHIN GROUP (ORDER BY place), 3), ''::VARCHAR) AS zips,
  FROM_VARBYTE(MIN(zip), 'utf8') AS any_zip
FROM picks_rows
GROUP BY g;

CREATE TABLE IF NOT EXISTS picks_out (
  g INTEGER,
  city VARCHAR(MAX),
  zip VARCHAR(MAX),
  last_city VARCHAR(MAX),
  last_zip VARCHAR(MAX),
  zips VARCHAR(MAX),
  any_zip VARCHAR(MAX)
);

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_picks_out;

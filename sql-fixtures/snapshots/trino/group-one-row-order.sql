-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_825630e8_1_work_picks_out;

-- Compute the rows of sink 'picks_out'.
CREATE TABLE pipefold_825630e8_1_work_picks_out AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY city NULLS LAST, zip NULLS LAST) AS place,
    city,
    zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY city DESC NULLS FIRST, zip DESC NULLS FIRST) AS place_from_end,
    CASE WHEN zip <> '' THEN zip END AS zips_part
  FROM src
)
SELECT
  g,
  MAX(CASE WHEN place = 1 THEN city END) AS city,
  MAX(CASE WHEN place = 1 THEN zip END) AS zip,
  MAX(CASE WHEN place_from_end = 1 THEN city END) AS last_city,
  MAX(CASE WHEN place_from_end = 1 THEN zip END) AS last_zip,
  COALESCE(ARRAY_JOIN(ARRAY_AGG(zips_part ORDER BY place), ', '), '') AS zips,
  MIN(zip) AS any_zip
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
CREATE TABLE pipefold_825630e8_1_new_picks_out (LIKE picks_out INCLUDING PROPERTIES);

-- Add the rows of sink 'picks_out'.
INSERT INTO pipefold_825630e8_1_new_picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_825630e8_1_work_picks_out;

ALTER TABLE picks_out RENAME TO pipefold_825630e8_1_old_picks_out;
ALTER TABLE pipefold_825630e8_1_new_picks_out RENAME TO picks_out;

DROP TABLE IF EXISTS pipefold_825630e8_1_old_picks_out;
DROP TABLE IF EXISTS pipefold_825630e8_1_new_picks_out;
DROP TABLE IF EXISTS pipefold_825630e8_1_work_picks_out;

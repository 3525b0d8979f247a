-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'picks_out'.
CREATE TEMPORARY TABLE pipefold_picks_out ENGINE = MergeTree ORDER BY () AS
WITH picks_rows AS (
  SELECT
    src.g,
    ROW_NUMBER() OVER (PARTITION BY src.g ORDER BY src.city NULLS LAST, src.zip NULLS LAST) AS place,
    src.city,
    src.zip,
    ROW_NUMBER() OVER (PARTITION BY src.g ORDER BY src.city DESC NULLS FIRST, src.zip DESC NULLS FIRST) AS place_from_end,
    CASE WHEN src.zip <> '' THEN src.zip END AS zips_part
  FROM src
)
SELECT
  picks_rows.g,
  MAX(CASE WHEN picks_rows.place = 1 THEN picks_rows.city END) AS city,
  MAX(CASE WHEN picks_rows.place = 1 THEN picks_rows.zip END) AS zip,
  MAX(CASE WHEN picks_rows.place_from_end = 1 THEN picks_rows.city END) AS last_city,
  MAX(CASE WHEN picks_rows.place_from_end = 1 THEN picks_rows.zip END) AS last_zip,
  COALESCE(arrayStringConcat(
    tupleElement(arraySort(groupArrayIf((picks_rows.place, assumeNotNull(picks_rows.zips_part)), picks_rows.zips_part IS NOT NULL)), 2), ', '), '') AS zips,
  MIN(picks_rows.zip) AS any_zip
FROM picks_rows
GROUP BY picks_rows.g;

CREATE TABLE IF NOT EXISTS picks_out (
  g Nullable(Int32),
  city Nullable(String),
  zip Nullable(String),
  last_city Nullable(String),
  last_zip Nullable(String),
  zips Nullable(String),
  any_zip Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'picks_out'.
CREATE TABLE pipefold_825630e8_1_spare_picks_out AS picks_out;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_825630e8_1_spare_picks_out;
INSERT INTO pipefold_825630e8_1_spare_picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_picks_out.g,
  pipefold_picks_out.city,
  pipefold_picks_out.zip,
  pipefold_picks_out.last_city,
  pipefold_picks_out.last_zip,
  pipefold_picks_out.zips,
  pipefold_picks_out.any_zip
FROM pipefold_picks_out;
EXCHANGE TABLES pipefold_825630e8_1_spare_picks_out AND picks_out;

DROP TABLE IF EXISTS pipefold_825630e8_1_spare_picks_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_picks_out;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off picks_out.
SELECT TRUE AS locked FROM pg_advisory_lock(2781035433766921000);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'picks_out' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_picks_out AS
WITH picks_rows AS (
  SELECT
    src.g,
    ROW_NUMBER() OVER (PARTITION BY src.g ORDER BY src.city::TEXT COLLATE "C" NULLS LAST, src.zip::TEXT COLLATE "C" NULLS LAST) AS place,
    src.city::TEXT COLLATE "C" AS city,
    src.zip::TEXT COLLATE "C" AS zip,
    ROW_NUMBER() OVER (PARTITION BY src.g ORDER BY src.city::TEXT COLLATE "C" DESC NULLS FIRST, src.zip::TEXT COLLATE "C" DESC NULLS FIRST) AS place_from_end,
    CASE WHEN src.zip::TEXT COLLATE "C" <> '' THEN src.zip END AS zips_part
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

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('picks_out')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('picks_out')];

CREATE TABLE IF NOT EXISTS picks_out (
  g INTEGER,
  city TEXT,
  zip TEXT,
  last_city TEXT,
  last_zip TEXT,
  zips TEXT,
  any_zip TEXT
);

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;
SELECT CAST('pipefold: [' || 'sink ''picks_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM picks_out) OR ROW_SECURITY_ACTIVE('picks_out');

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_picks_out;
SELECT pg_advisory_unlock(2781035433766921000);

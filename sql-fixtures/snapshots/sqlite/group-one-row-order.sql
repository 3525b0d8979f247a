-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'picks_out'.
CREATE TEMPORARY TABLE pipefold_picks_out AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY city COLLATE BINARY NULLS LAST, zip COLLATE BINARY NULLS LAST) AS place,
    city COLLATE BINARY AS city,
    zip COLLATE BINARY AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY city COLLATE BINARY DESC NULLS FIRST, zip COLLATE BINARY DESC NULLS FIRST) AS place_from_end,
    CASE WHEN zip COLLATE BINARY <> '' THEN zip END AS zips_part
  FROM (
    SELECT
      CASE WHEN typeof(g) NOT IN ('integer', 'null') OR g NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''g'' that is no int: ' || substr(quote(g), 1, 200))
        ELSE g
      END AS g,
      CASE WHEN typeof(city) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''city'' that is no string: ' || substr(quote(city), 1, 200))
        ELSE city
      END AS city,
      CASE WHEN typeof(zip) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''zip'' that is no string: ' || substr(quote(zip), 1, 200))
        ELSE zip
      END AS zip
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT
  g,
  MAX(CASE WHEN place = 1 THEN city END) AS city,
  MAX(CASE WHEN place = 1 THEN zip END) AS zip,
  MAX(CASE WHEN place_from_end = 1 THEN city END) AS last_city,
  MAX(CASE WHEN place_from_end = 1 THEN zip END) AS last_zip,
  COALESCE(group_concat(zips_part, ', ' ORDER BY place), '') AS zips,
  MIN(zip) AS any_zip
FROM picks_rows
GROUP BY g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('picks_out')
  AND child.name COLLATE NOCASE NOT IN ('picks_out');

CREATE TABLE IF NOT EXISTS picks_out (
  g INT4,
  city TEXT,
  zip TEXT,
  last_city TEXT,
  last_zip TEXT,
  zips TEXT,
  any_zip TEXT
);

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''picks_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_picks_out;

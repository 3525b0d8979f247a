-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off picks_out.
MERGE INTO pipefold_locks KEY (id) VALUES (2781035433766921000, RANDOM_UUID());

-- Compute the rows of sink 'picks_out'.
CREATE LOCAL TEMPORARY TABLE pipefold_picks_out TRANSACTIONAL AS
WITH pf_picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY STRINGTOUTF8(city) NULLS LAST, STRINGTOUTF8(zip) NULLS LAST) AS place,
    STRINGTOUTF8(city) AS city,
    STRINGTOUTF8(zip) AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY STRINGTOUTF8(city) DESC NULLS FIRST, STRINGTOUTF8(zip) DESC NULLS FIRST) AS place_from_end,
    CASE WHEN STRINGTOUTF8(zip) <> STRINGTOUTF8('') THEN zip END AS zips_part
  FROM src
)
SELECT
  g,
  UTF8TOSTRING(MAX(CASE WHEN place = 1 THEN city END)) AS city,
  UTF8TOSTRING(MAX(CASE WHEN place = 1 THEN zip END)) AS zip,
  UTF8TOSTRING(MAX(CASE WHEN place_from_end = 1 THEN city END)) AS last_city,
  UTF8TOSTRING(MAX(CASE WHEN place_from_end = 1 THEN zip END)) AS last_zip,
  COALESCE(LISTAGG(zips_part, ', ') WITHIN GROUP (ORDER BY place), '') AS zips,
  UTF8TOSTRING(MIN(zip)) AS any_zip
FROM pf_picks_rows
GROUP BY g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'PICKS_OUT'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'PICKS_OUT'));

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

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off picks_out.
MERGE INTO pipefold_locks KEY (id) VALUES (2781035433766921000, RANDOM_UUID());

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''picks_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_picks_out;

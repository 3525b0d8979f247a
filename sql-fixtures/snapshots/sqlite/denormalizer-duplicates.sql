-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of stage 'latest'.
CREATE TEMPORARY TABLE pipefold_latest_latest AS
WITH latest_rows AS (
  SELECT
    id COLLATE BINARY AS id,
    attribute COLLATE BINARY AS attribute,
    value COLLATE BINARY AS value,
    seen
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no string: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(attribute) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''attribute'' that is no string: ' || substr(quote(attribute), 1, 200))
        ELSE attribute
      END AS attribute,
      CASE WHEN typeof(value) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''value'' that is no string: ' || substr(quote(value), 1, 200))
        ELSE value
      END AS value,
      CASE WHEN typeof(seen) NOT IN ('integer', 'null') OR seen NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''seen'' that is no int: ' || substr(quote(seen), 1, 200))
        ELSE seen
      END AS seen
    FROM src
    LIMIT -1 OFFSET 0
  )
  WHERE id IS NOT NULL
  LIMIT -1 OFFSET 0
),
latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY seen DESC NULLS LAST) AS place
  FROM latest_rows
)
SELECT id, attribute, value
FROM latest_ranked
WHERE place = 1;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT id, attribute, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM pipefold_latest_latest
  WHERE attribute IN ('A', 'B')
  GROUP BY id, attribute
)
SELECT
  json_extract(random(), 'pipefold: ' || 'stage ''latest'' has different values for "' || substr(attribute, 1, 200) || '" where id is "' || substr(id, 1, 200) || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie') AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE TEMPORARY TABLE pipefold_out_greatest AS
WITH greatest_rows AS (
  SELECT
    id COLLATE BINARY AS id,
    attribute COLLATE BINARY AS attribute,
    value COLLATE BINARY AS value
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no string: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(attribute) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''attribute'' that is no string: ' || substr(quote(attribute), 1, 200))
        ELSE attribute
      END AS attribute,
      CASE WHEN typeof(value) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''value'' that is no string: ' || substr(quote(value), 1, 200))
        ELSE value
      END AS value
    FROM src
    LIMIT -1 OFFSET 0
  )
  WHERE id IS NOT NULL
  LIMIT -1 OFFSET 0
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS `A`,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS `B`
FROM greatest_rows
GROUP BY id;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_greatest', 'out_latest')
  AND child.name COLLATE NOCASE NOT IN ('out_greatest', 'out_latest');

CREATE TABLE IF NOT EXISTS out_greatest (id TEXT, `A` TEXT, `B` TEXT);

CREATE TABLE IF NOT EXISTS out_latest (id TEXT, `A` TEXT, `B` TEXT);

-- Delete the old rows of sink 'out_latest'.
DELETE FROM out_latest;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_latest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_latest;

-- Delete the old rows of sink 'out_greatest'.
DELETE FROM out_greatest;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_greatest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_greatest;

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, `A`, `B`)
SELECT id, `A`, `B`
FROM pipefold_out_greatest;

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, `A`, `B`)
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS `A`,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS `B`
FROM pipefold_latest_latest
GROUP BY id;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_greatest;
DROP TABLE IF EXISTS temp.pipefold_latest_latest;

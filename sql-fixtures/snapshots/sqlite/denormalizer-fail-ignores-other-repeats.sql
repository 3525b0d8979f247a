-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    id COLLATE BINARY AS id,
    name COLLATE BINARY AS name,
    value COLLATE BINARY AS value
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no string: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(name) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''name'' that is no string: ' || substr(quote(name), 1, 200))
        ELSE name
      END AS name,
      CASE WHEN typeof(value) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''value'' that is no string: ' || substr(quote(value), 1, 200))
        ELSE value
      END AS value
    FROM src
    LIMIT -1 OFFSET 0
  )
  WHERE id IS NOT NULL
  LIMIT -1 OFFSET 0
),
wide_counts AS (
  SELECT id, name, COUNT(*) AS row_count
  FROM wide_rows
  WHERE name = 'Colour'
  GROUP BY id, name
)
SELECT
  json_extract(random(), 'pipefold: ' || 'stage ''wide'' has several rows for "' || substr(name, 1, 200) || '" where id is "' || substr(id, 1, 200) || '", and onDuplicate is fail') AS message
FROM wide_counts
WHERE row_count > 1;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    id COLLATE BINARY AS id,
    name COLLATE BINARY AS name,
    value COLLATE BINARY AS value
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no string: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(name) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''name'' that is no string: ' || substr(quote(name), 1, 200))
        ELSE name
      END AS name,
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
SELECT id, MAX(CASE WHEN name = 'Colour' THEN value END) AS `Colour`
FROM wide_rows
GROUP BY id;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_wide')
  AND child.name COLLATE NOCASE NOT IN ('out_wide');

CREATE TABLE IF NOT EXISTS out_wide (id TEXT, `Colour` TEXT);

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, `Colour`)
SELECT id, `Colour`
FROM pipefold_out_wide;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_wide;

-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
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
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address') THEN 'Address' COLLATE BINARY
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN ('Firstname', 'Lastname', 'Address', 'Office Address')
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address') THEN 'Address' COLLATE BINARY
      ELSE wide_rows.attribute
    END
  LIMIT -1 OFFSET 0
)
SELECT
  json_extract(random(), 'pipefold: ' || 'stage ''wide'' has different values for "' || substr(attribute, 1, 200) || '" where id is "' || substr(id, 1, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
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
  MAX(CASE WHEN attribute = 'Firstname' THEN value END) AS `Firstname`,
  MAX(CASE WHEN attribute = 'Lastname' THEN value END) AS `Lastname`,
  MAX(CASE WHEN attribute IN ('Address', 'Office Address') THEN value END) AS `Office Address`
FROM wide_rows
GROUP BY id;

-- Compute the rows of sink 'out_wide_error'.
CREATE TEMPORARY TABLE pipefold_out_wide_error AS
SELECT id, attribute, value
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
WHERE id IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_wide', 'out_wide_error')
  AND child.name COLLATE NOCASE NOT IN ('out_wide', 'out_wide_error');

CREATE TABLE IF NOT EXISTS out_wide (id TEXT, `Firstname` TEXT, `Lastname` TEXT, `Office Address` TEXT);

CREATE TABLE IF NOT EXISTS out_wide_error (id TEXT, attribute TEXT, value TEXT);

-- Delete the old rows of sink 'out_wide_error'.
DELETE FROM out_wide_error;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_wide_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_wide_error;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, `Firstname`, `Lastname`, `Office Address`)
SELECT id, `Firstname`, `Lastname`, `Office Address`
FROM pipefold_out_wide;

-- Add the rows of sink 'out_wide_error'.
INSERT INTO out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM pipefold_out_wide_error;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_wide_error;
DROP TABLE IF EXISTS temp.pipefold_out_wide;

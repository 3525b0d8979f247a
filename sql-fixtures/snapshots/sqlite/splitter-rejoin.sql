-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || substr(x__tag, 1, 200) || '"') AS message
FROM (
  SELECT
    CASE WHEN typeof(x__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__tag'' that is no string: ' || substr(quote(x__tag), 1, 200))
      ELSE x__tag
    END AS x__tag
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE x__tag COLLATE BINARY NOT IN ('int', 'string');

-- Compute the rows of sink 'out_merged'.
CREATE TEMPORARY TABLE pipefold_out_merged AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN x__string = CAST(x__string AS INTEGER)
        AND ltrim(x__string, '+-0') = ltrim(CAST(x__string AS INTEGER), '-0') THEN CAST(x__string AS INTEGER)
    END AS x_long
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(x__tag) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__tag'' that is no string: ' || substr(quote(x__tag), 1, 200))
        ELSE x__tag
      END AS x__tag,
      CASE WHEN typeof(x__string) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__string'' that is no string: ' || substr(quote(x__string), 1, 200))
        ELSE x__string
      END AS x__string
    FROM src
    LIMIT -1 OFFSET 0
  )
  WHERE x__tag COLLATE BINARY = 'string' AND x__string IS NOT NULL
  LIMIT -1 OFFSET 0
)
SELECT id, CAST(x__int AS INTEGER) AS x
FROM (
  SELECT
    CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
      ELSE id
    END AS id,
    CASE WHEN typeof(x__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__tag'' that is no string: ' || substr(quote(x__tag), 1, 200))
      ELSE x__tag
    END AS x__tag,
    CASE WHEN typeof(x__int) NOT IN ('integer', 'null') OR x__int NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__int'' that is no int: ' || substr(quote(x__int), 1, 200))
      ELSE x__int
    END AS x__int
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE x__tag COLLATE BINARY = 'int' AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error'.
CREATE TEMPORARY TABLE pipefold_out_texts_error AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN x__string = CAST(x__string AS INTEGER)
        AND ltrim(x__string, '+-0') = ltrim(CAST(x__string AS INTEGER), '-0') THEN CAST(x__string AS INTEGER)
    END AS x_long
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(x__tag) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__tag'' that is no string: ' || substr(quote(x__tag), 1, 200))
        ELSE x__tag
      END AS x__tag,
      CASE WHEN typeof(x__string) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__string'' that is no string: ' || substr(quote(x__string), 1, 200))
        ELSE x__string
      END AS x__string
    FROM src
    LIMIT -1 OFFSET 0
  )
  WHERE x__tag COLLATE BINARY = 'string' AND x__string IS NOT NULL
  LIMIT -1 OFFSET 0
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_merged', 'out_texts_error')
  AND child.name COLLATE NOCASE NOT IN ('out_merged', 'out_texts_error');

CREATE TABLE IF NOT EXISTS out_merged (id INT4, x BIGINT);

CREATE TABLE IF NOT EXISTS out_texts_error (id INT4, x TEXT);

-- Delete the old rows of sink 'out_texts_error'.
DELETE FROM out_texts_error;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_texts_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_texts_error;

-- Delete the old rows of sink 'out_merged'.
DELETE FROM out_merged;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_merged'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_merged;

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM pipefold_out_merged;

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM pipefold_out_texts_error;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_texts_error;
DROP TABLE IF EXISTS temp.pipefold_out_merged;

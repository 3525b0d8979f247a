-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_src'.
CREATE TEMPORARY TABLE pipefold_out_src AS
SELECT
  id,
  CASE
    WHEN x__tag COLLATE BINARY = 'int' AND x__int IS NOT NULL THEN 'int'
    WHEN x__tag COLLATE BINARY = 'string' AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN x__tag COLLATE BINARY = 'int' THEN x__int END AS x__int,
  CASE WHEN x__tag COLLATE BINARY = 'string' THEN x__string END AS x__string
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
    END AS x__int,
    CASE WHEN typeof(x__string) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__string'' that is no string: ' || substr(quote(x__string), 1, 200))
      ELSE x__string
    END AS x__string
  FROM things
  LIMIT -1 OFFSET 0
)
WHERE x__tag IS NULL OR x__tag COLLATE BINARY IN ('int', 'string');

-- Compute the rows of sink 'out_src_error'.
CREATE TEMPORARY TABLE pipefold_out_src_error AS
SELECT id, x__tag, x__int, x__string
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
    END AS x__int,
    CASE WHEN typeof(x__string) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x__string'' that is no string: ' || substr(quote(x__string), 1, 200))
      ELSE x__string
    END AS x__string
  FROM things
  LIMIT -1 OFFSET 0
)
WHERE x__tag COLLATE BINARY NOT IN ('int', 'string');

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_src', 'out_src_error')
  AND child.name COLLATE NOCASE NOT IN ('out_src', 'out_src_error');

CREATE TABLE IF NOT EXISTS out_src (id INT4, x__tag TEXT, x__int INT4, x__string TEXT);

CREATE TABLE IF NOT EXISTS out_src_error (id INT4, x__tag TEXT, x__int INT4, x__string TEXT);

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_src_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_src_error;

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_src'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_src;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_src_error;
DROP TABLE IF EXISTS temp.pipefold_out_src;

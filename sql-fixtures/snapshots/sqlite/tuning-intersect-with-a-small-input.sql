-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'in_all'.
CREATE TEMPORARY TABLE pipefold_in_all AS
SELECT s COLLATE BINARY AS s, n
FROM (
  SELECT
    CASE WHEN typeof(s) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''big'' has a value in column ''s'' that is no string: ' || substr(quote(s), 1, 200))
      ELSE s
    END AS s,
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''big'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM big
  LIMIT -1 OFFSET 0
)
INTERSECT
SELECT s COLLATE BINARY AS s, n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''bigger'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n,
    CASE WHEN typeof(s) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''bigger'' has a value in column ''s'' that is no string: ' || substr(quote(s), 1, 200))
      ELSE s
    END AS s
  FROM bigger
  LIMIT -1 OFFSET 0
)
INTERSECT
SELECT s COLLATE BINARY AS s, n
FROM (
  SELECT
    CASE WHEN typeof(s) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''small'' has a value in column ''s'' that is no string: ' || substr(quote(s), 1, 200))
      ELSE s
    END AS s,
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''small'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM small
  LIMIT -1 OFFSET 0
);

-- Compute the rows of sink 'in_two'.
CREATE TEMPORARY TABLE pipefold_in_two AS
SELECT s COLLATE BINARY AS s, n
FROM (
  SELECT
    CASE WHEN typeof(s) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''big'' has a value in column ''s'' that is no string: ' || substr(quote(s), 1, 200))
      ELSE s
    END AS s,
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''big'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM big
  LIMIT -1 OFFSET 0
)
INTERSECT
SELECT s COLLATE BINARY AS s, n
FROM (
  SELECT
    CASE WHEN typeof(s) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''small'' has a value in column ''s'' that is no string: ' || substr(quote(s), 1, 200))
      ELSE s
    END AS s,
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''small'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM small
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('in_all', 'in_two')
  AND child.name COLLATE NOCASE NOT IN ('in_all', 'in_two');

CREATE TABLE IF NOT EXISTS in_all (s TEXT, n INT4);

CREATE TABLE IF NOT EXISTS in_two (s TEXT, n INT4);

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''in_two'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM in_two;

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''in_all'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM in_all;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_in_two;
DROP TABLE IF EXISTS temp.pipefold_in_all;

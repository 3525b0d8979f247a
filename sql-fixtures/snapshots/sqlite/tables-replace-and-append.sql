-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'replaced'.
CREATE TEMPORARY TABLE pipefold_replaced AS
SELECT n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM numbers
  LIMIT -1 OFFSET 0
);

-- Compute the rows of sink 'appended'.
CREATE TEMPORARY TABLE pipefold_appended AS
SELECT n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM numbers
  LIMIT -1 OFFSET 0
);

-- Compute the rows of sink 'made'.
CREATE TEMPORARY TABLE pipefold_made AS
SELECT n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM numbers
  LIMIT -1 OFFSET 0
);

-- Compute the rows of sink 'begun'.
CREATE TEMPORARY TABLE pipefold_begun AS
SELECT n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM numbers
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('replaced', 'made')
  AND child.name COLLATE NOCASE NOT IN ('replaced', 'made');

CREATE TABLE IF NOT EXISTS replaced (n INT4);

CREATE TABLE IF NOT EXISTS appended (n INT4);

CREATE TABLE IF NOT EXISTS made (n INT4);

CREATE TABLE IF NOT EXISTS begun (n INT4);

-- Delete the old rows of sink 'made'.
DELETE FROM made;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''made'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM made;

-- Delete the old rows of sink 'replaced'.
DELETE FROM replaced;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''replaced'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM replaced;

-- Add the rows of sink 'replaced'.
INSERT INTO replaced (n)
SELECT n
FROM pipefold_replaced;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM pipefold_appended;

-- Add the rows of sink 'made'.
INSERT INTO made (n)
SELECT n
FROM pipefold_made;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM pipefold_begun;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_begun;
DROP TABLE IF EXISTS temp.pipefold_made;
DROP TABLE IF EXISTS temp.pipefold_appended;
DROP TABLE IF EXISTS temp.pipefold_replaced;

-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src AS
SELECT n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM src
  LIMIT -1 OFFSET 0
);

-- Compute the rows of stage 'text'.
CREATE TEMPORARY TABLE pipefold_text AS
-- text: Numbers as text
SELECT CAST(n AS TEXT) AS n
FROM pipefold_src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_text', 'out_twice')
  AND child.name COLLATE NOCASE NOT IN ('out_text', 'out_twice');

CREATE TABLE IF NOT EXISTS out_text (n TEXT);

CREATE TABLE IF NOT EXISTS out_twice (n TEXT);

-- Delete the old rows of sink 'out_twice'.
DELETE FROM out_twice;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_twice'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_twice;

-- Delete the old rows of sink 'out_text'.
DELETE FROM out_text;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_text'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_text;

-- Add the rows of sink 'out_text'.
INSERT INTO out_text (n)
SELECT n
FROM pipefold_text;

-- Add the rows of sink 'out_twice'.
INSERT INTO out_twice (n)
SELECT n
FROM pipefold_text
UNION ALL
SELECT n
FROM pipefold_text;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_text;
DROP TABLE IF EXISTS temp.pipefold_src;

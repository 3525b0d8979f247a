-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'keys_out'.
CREATE TEMPORARY TABLE pipefold_keys_out AS
SELECT DISTINCT k COLLATE BINARY AS k
FROM (
  SELECT
    CASE WHEN typeof(k) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
      ELSE k
    END AS k
  FROM words
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('keys_out')
  AND child.name COLLATE NOCASE NOT IN ('keys_out');

CREATE TABLE IF NOT EXISTS keys_out (k TEXT);

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''keys_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM keys_out;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM pipefold_keys_out;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_keys_out;

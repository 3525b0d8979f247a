-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT k, n
FROM (
  SELECT
    CASE WHEN typeof(k) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
      ELSE k
    END AS k,
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM src
  LIMIT -1 OFFSET 0
);

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_out
)
SELECT
  json_extract(random(), 'pipefold: ' || 'sink ''out'' has too few rows: ' || CAST(row_count AS TEXT) || ', and its minRows is 2') AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE TEMPORARY TABLE pipefold_first AS
SELECT k, n
FROM (
  SELECT
    CASE WHEN typeof(k) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
      ELSE k
    END AS k,
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM src
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('first_table', 'result')
  AND child.name COLLATE NOCASE NOT IN ('first_table', 'result');

CREATE TABLE IF NOT EXISTS first_table (k TEXT, n INT4);

CREATE TABLE IF NOT EXISTS result (k TEXT, n INT4);

-- Delete the old rows of sink 'out'.
DELETE FROM result;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM result;

-- Delete the old rows of sink 'first'.
DELETE FROM first_table;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''first'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM first_table;

-- Add the rows of sink 'first'.
INSERT INTO first_table (k, n)
SELECT k, n
FROM pipefold_first;

-- Add the rows of sink 'out'.
INSERT INTO result (k, n)
SELECT k, n
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_first;
DROP TABLE IF EXISTS temp.pipefold_out;

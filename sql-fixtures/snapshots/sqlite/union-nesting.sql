-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_i'.
CREATE TEMPORARY TABLE pipefold_out_i AS
WITH u AS (
  SELECT n
  FROM (
    SELECT
      CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''one'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n
    FROM one
    LIMIT -1 OFFSET 0
  )
  UNION ALL
  SELECT n
  FROM (
    SELECT
      CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''two'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n
    FROM two
    LIMIT -1 OFFSET 0
  )
)
SELECT n
FROM u
INTERSECT
SELECT n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''two'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM two
  LIMIT -1 OFFSET 0
);

-- Compute the rows of sink 'out_outer'.
CREATE TEMPORARY TABLE pipefold_out_outer AS
WITH `inner` AS (
  SELECT n
  FROM (
    SELECT
      CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''both_'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n
    FROM both_
    LIMIT -1 OFFSET 0
  )
  EXCEPT
  SELECT n
  FROM (
    SELECT
      CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''two'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n
    FROM two
    LIMIT -1 OFFSET 0
  )
)
SELECT n
FROM (
  SELECT
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''both_'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM both_
  LIMIT -1 OFFSET 0
)
EXCEPT
SELECT n
FROM `inner`;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_i', 'out_outer')
  AND child.name COLLATE NOCASE NOT IN ('out_i', 'out_outer');

CREATE TABLE IF NOT EXISTS out_i (n INT4);

CREATE TABLE IF NOT EXISTS out_outer (n INT4);

-- Delete the old rows of sink 'out_outer'.
DELETE FROM out_outer;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_outer'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_outer;

-- Delete the old rows of sink 'out_i'.
DELETE FROM out_i;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_i'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_i;

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM pipefold_out_i;

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM pipefold_out_outer;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_outer;
DROP TABLE IF EXISTS temp.pipefold_out_i;

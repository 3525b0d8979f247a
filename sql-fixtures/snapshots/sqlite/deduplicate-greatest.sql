-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'kept_out'.
CREATE TEMPORARY TABLE pipefold_kept_out AS
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY g COLLATE BINARY ORDER BY i DESC NULLS LAST, s COLLATE BINARY NULLS LAST) AS place
  FROM (
    SELECT
      CASE WHEN typeof(g) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''g'' that is no string: ' || substr(quote(g), 1, 200))
        ELSE g
      END AS g,
      CASE WHEN typeof(i) NOT IN ('integer', 'null') OR i NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''i'' that is no int: ' || substr(quote(i), 1, 200))
        ELSE i
      END AS i,
      CASE WHEN typeof(s) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''s'' that is no string: ' || substr(quote(s), 1, 200))
        ELSE s
      END AS s
    FROM src
    LIMIT -1 OFFSET 0
  )
)
SELECT g, i, s
FROM kept_ranked
WHERE place = 1;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('kept_out')
  AND child.name COLLATE NOCASE NOT IN ('kept_out');

CREATE TABLE IF NOT EXISTS kept_out (g TEXT, i INT4, s TEXT);

-- Delete the old rows of sink 'kept_out'.
DELETE FROM kept_out;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''kept_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM kept_out;

-- Add the rows of sink 'kept_out'.
INSERT INTO kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_kept_out;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_kept_out;

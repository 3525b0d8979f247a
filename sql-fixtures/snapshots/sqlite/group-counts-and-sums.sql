-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'totals_out'.
CREATE TEMPORARY TABLE pipefold_totals_out AS
WITH totals_rows AS (
  SELECT g COLLATE BINARY AS g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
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
      CASE WHEN typeof(b) NOT IN ('integer', 'null') OR b NOT IN (0, 1)
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''b'' that is no boolean: ' || substr(quote(b), 1, 200))
        ELSE b
      END AS b
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT
  g,
  COUNT(*) AS `rows`,
  COUNT(i) AS known,
  COUNT(i_missing) AS gaps,
  CAST(COUNT(DISTINCT i) AS INTEGER) AS kinds,
  SUM(i) AS i,
  CASE WHEN COUNT(i) > 0 THEN coalesce(
    CAST(SUM(i) AS REAL) / CAST(COUNT(i) AS REAL),
    json_extract(random(), 'pipefold: ' || 'SQLite cannot hold NaN')) END AS mean,
  MIN(i) AS least,
  MAX(i) AS most,
  COALESCE(MIN(b), TRUE) AS every,
  COALESCE(MAX(b), FALSE) AS some
FROM totals_rows
GROUP BY g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('totals_out')
  AND child.name COLLATE NOCASE NOT IN ('totals_out');

CREATE TABLE IF NOT EXISTS totals_out (
  g TEXT,
  `rows` BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INT4,
  i BIGINT,
  mean DOUBLE,
  least INT4,
  most INT4,
  every BOOLEAN,
  some BOOLEAN
);

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''totals_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM totals_out;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, `rows`, known, gaps, kinds, i, mean, least, most, every, some)
SELECT g, `rows`, known, gaps, kinds, i, mean, least, most, every, some
FROM pipefold_totals_out;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_totals_out;

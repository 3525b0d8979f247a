-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  id,
  (WITH RECURSIVE given(x) AS (SELECT x),
    tried(x, digits, back) AS (
      SELECT x, iif(abs(x) < power(2, -1022), 1, 14), NULL FROM given
      UNION ALL
      SELECT x, digits + 1, CAST(printf('%!.*e', digits, x) AS REAL) FROM tried
      WHERE digits < 17 AND (back IS NULL OR back <> x)
    )
  SELECT CASE
    WHEN x = 0 THEN iif(atan2(x, -1) < 0, '-0.0', '0.0')
    WHEN abs(x) = 9e999 THEN iif(x < 0, '-Infinity', 'Infinity')
    WHEN abs(back) >= 0.001 AND abs(back) < 1e7 THEN printf('%!.*g', max(digits, 7), back)
    WHEN x IS NOT NULL THEN replace(replace(replace(
      printf('%!.*E', digits - 1, x), 'E+0', 'E'), 'E+', 'E'), 'E-0', 'E-')
  END FROM tried ORDER BY digits DESC LIMIT 1) AS x
FROM (
  SELECT
    CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
      ELSE id
    END AS id,
    CASE WHEN typeof(x) IN ('text', 'blob') OR x <> CAST(x AS REAL)
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no double: ' || substr(quote(x), 1, 200))
      ELSE CAST(x AS REAL)
    END AS x
  FROM src
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_p')
  AND child.name COLLATE NOCASE NOT IN ('out_p');

CREATE TABLE IF NOT EXISTS out_p (id INT4, x TEXT);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, x)
SELECT id, x
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_p;

-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS INTEGER)
    END AS x_int
  FROM (
    SELECT
      CASE WHEN typeof(was) IN ('text', 'blob') OR was <> CAST(was AS REAL)
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''was'' that is no double: ' || substr(quote(was), 1, 200))
        ELSE CAST(was AS REAL)
      END AS was,
      CASE WHEN typeof(x) IN ('text', 'blob') OR x <> CAST(x AS REAL)
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no double: ' || substr(quote(x), 1, 200))
        ELSE CAST(x AS REAL)
      END AS x
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT was, x_int AS x
FROM p_tried
WHERE x IS NULL OR x_int IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS INTEGER)
    END AS x_int
  FROM (
    SELECT
      CASE WHEN typeof(was) IN ('text', 'blob') OR was <> CAST(was AS REAL)
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''was'' that is no double: ' || substr(quote(was), 1, 200))
        ELSE CAST(was AS REAL)
      END AS was,
      CASE WHEN typeof(x) IN ('text', 'blob') OR x <> CAST(x AS REAL)
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no double: ' || substr(quote(x), 1, 200))
        ELSE CAST(x AS REAL)
      END AS x
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_int IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_p', 'out_p_error')
  AND child.name COLLATE NOCASE NOT IN ('out_p', 'out_p_error');

CREATE TABLE IF NOT EXISTS out_p (was DOUBLE, x INT4);

CREATE TABLE IF NOT EXISTS out_p_error (was DOUBLE, x DOUBLE);

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_p_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_p_error;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_p_error;
DROP TABLE IF EXISTS temp.pipefold_out_p;

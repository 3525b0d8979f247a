-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS INTEGER) AS `QTY_long`,
    CASE WHEN qty IS NULL THEN '0' END AS `QTY_2`,
    CASE
      WHEN id = CAST(id AS INTEGER)
        AND ltrim(id, '+-0') = ltrim(CAST(id AS INTEGER), '-0')
        AND CAST(id AS INTEGER) BETWEEN -2147483648 AND 2147483647 THEN CAST(id AS INTEGER)
    END AS id_int,
    CAST(code AS TEXT) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no string: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(qty) NOT IN ('integer', 'null') OR qty NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''qty'' that is no int: ' || substr(quote(qty), 1, 200))
        ELSE qty
      END AS qty,
      CASE WHEN typeof(code) NOT IN ('integer', 'null') OR code NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''code'' that is no int: ' || substr(quote(code), 1, 200))
        ELSE code
      END AS code
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
),
w_values_2 AS (
  SELECT
    id,
    `QTY_long`,
    `QTY_2`,
    id_int,
    CASE
      WHEN `QTY_2` = CAST(`QTY_2` AS INTEGER)
        AND ltrim(`QTY_2`, '+-0') = ltrim(CAST(`QTY_2` AS INTEGER), '-0') THEN CAST(`QTY_2` AS INTEGER)
    END AS `QTY_long0`,
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
  LIMIT -1 OFFSET 0
)
SELECT
  COALESCE(`QTY_long`, `QTY_long0`) AS `QTY`,
  id_int AS id,
  code1 AS code,
  CAST(NULL AS TEXT) AS note
FROM w_values_2
WHERE (`QTY_long0` IS NOT NULL
    OR `QTY_2` IS NULL
    OR length(LTRIM(`QTY_2`, CAST(X'20090D0A' AS TEXT))) = 0)
  AND (id_int IS NOT NULL OR id IS NULL OR length(LTRIM(id, CAST(X'20090D0A' AS TEXT))) = 0)
  AND id_int IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out')
  AND child.name COLLATE NOCASE NOT IN ('out');

CREATE TABLE IF NOT EXISTS out (`QTY` BIGINT, id INT4, code TEXT, note TEXT);

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (`QTY`, id, code, note)
SELECT `QTY`, id, code, note
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out;

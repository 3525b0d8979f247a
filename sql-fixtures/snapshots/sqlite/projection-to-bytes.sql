-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  CASE b WHEN 1 THEN X'FF' WHEN 0 THEN X'00' END AS b,
  CASE WHEN i IS NOT NULL THEN unhex(printf('%08X', i & 0xFFFFFFFF)) END AS i,
  CASE WHEN l IS NOT NULL THEN unhex(printf('%016X', l)) END AS l,
  (WITH given(x) AS (SELECT f),
    scaled(x, e) AS (SELECT x, max(round(log2(abs(x))) - (power(2, round(log2(abs(x)))) > abs(x)), -126) FROM given)
  SELECT CASE
    WHEN x = 0 THEN zeroblob(4)
    WHEN x = 9e999 THEN X'7F800000'
    WHEN x = -9e999 THEN X'FF800000'
    WHEN x IS NOT NULL THEN unhex(printf('%08X',
      ((x < 0) << 31) + ((e + 126) << 23) + CAST(abs(x) / power(2, e - 23) AS INTEGER)))
  END FROM scaled) AS f,
  (WITH given(x) AS (SELECT d),
    scaled(x, e) AS (SELECT x, max(round(log2(abs(x))) - (power(2, round(log2(abs(x)))) > abs(x)), -1022) FROM given)
  SELECT CASE
    WHEN x = 0 THEN zeroblob(8)
    WHEN x = 9e999 THEN X'7FF0000000000000'
    WHEN x = -9e999 THEN X'FFF0000000000000'
    WHEN x IS NOT NULL THEN unhex(printf('%016X',
      ((x < 0) << 63) + ((e + 1022) << 52) + CAST(abs(x) / power(2, e - 52) AS INTEGER)))
  END FROM scaled) AS d,
  CAST(s AS BLOB) AS s
FROM (
  SELECT
    CASE WHEN typeof(b) NOT IN ('integer', 'null') OR b NOT IN (0, 1)
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''b'' that is no boolean: ' || substr(quote(b), 1, 200))
      ELSE b
    END AS b,
    CASE WHEN typeof(i) NOT IN ('integer', 'null') OR i NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''i'' that is no int: ' || substr(quote(i), 1, 200))
      ELSE i
    END AS i,
    CASE WHEN typeof(l) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''l'' that is no long: ' || substr(quote(l), 1, 200))
      ELSE l
    END AS l,
    CASE WHEN typeof(f) NOT IN ('real', 'null') OR f <> (f * 536870913.0 - (f * 536870913.0 - f))
        OR mod(f, power(2, -149)) <> 0 OR abs(f) BETWEEN power(2, 128) AND 1.7976931348623157e308
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''f'' that is no float: ' || substr(quote(f), 1, 200))
      ELSE f
    END AS f,
    CASE WHEN typeof(d) IN ('text', 'blob') OR d <> CAST(d AS REAL)
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''d'' that is no double: ' || substr(quote(d), 1, 200))
      ELSE CAST(d AS REAL)
    END AS d,
    CASE WHEN typeof(s) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''s'' that is no string: ' || substr(quote(s), 1, 200))
      ELSE s
    END AS s
  FROM src
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_p')
  AND child.name COLLATE NOCASE NOT IN ('out_p');

CREATE TABLE IF NOT EXISTS out_p (b BLOB, i BLOB, l BLOB, f BLOB, d BLOB, s BLOB);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_p;

-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE WHEN length(x) <= 1000 AND trim(x, '+-.eE0123456789') = '' AND x <= CAST(9e999 AS REAL) THEN (WITH
      given(v) AS (SELECT lower(trim(x))),
      halves(v, mantissa, exponent) AS (
        SELECT v, ltrim(substr(v, 1, instr(v || 'e', 'e') - 1), '+-'),
          CAST(substr(v, instr(v || 'e', 'e') + 1) AS INTEGER)
        FROM given LIMIT 1 OFFSET 0
      ),
      numeral(v, exponent, digits, point) AS (
        SELECT v, exponent, trim(replace(mantissa, '.', ''), '0'),
          min(max(exponent + length(ltrim(replace(mantissa, '.', ''), '0'))
            - max(length(mantissa) - instr(mantissa || '.', '.'), 0), -9999), 9999)
        FROM halves LIMIT 1 OFFSET 0
      )
      SELECT CASE
        WHEN exponent NOT BETWEEN -999 AND 999 THEN NULL
        WHEN digits = '' THEN '0.00'
        WHEN point <= 3 AND length(digits) - point <= 2
        THEN iif(v GLOB '-*', '-', '') || iif(point > 0, substr(digits || hex(zeroblob(point)), 1, point), '0')
          || '.' || substr(substr(hex(zeroblob(max(-point, 0))), 1, max(-point, 0))
            || substr(digits, max(point, 0) + 1) || hex(zeroblob(2)), 1, max(2, 0))
      END FROM numeral)
    END AS x_decimal
  FROM (
    SELECT
      CASE WHEN typeof(x) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no string: ' || substr(quote(x), 1, 200))
        ELSE x
      END AS x
    FROM stored
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT CAST(x_decimal AS TEXT) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE WHEN length(x) <= 1000 AND trim(x, '+-.eE0123456789') = '' AND x <= CAST(9e999 AS REAL) THEN (WITH
      given(v) AS (SELECT lower(trim(x))),
      halves(v, mantissa, exponent) AS (
        SELECT v, ltrim(substr(v, 1, instr(v || 'e', 'e') - 1), '+-'),
          CAST(substr(v, instr(v || 'e', 'e') + 1) AS INTEGER)
        FROM given LIMIT 1 OFFSET 0
      ),
      numeral(v, exponent, digits, point) AS (
        SELECT v, exponent, trim(replace(mantissa, '.', ''), '0'),
          min(max(exponent + length(ltrim(replace(mantissa, '.', ''), '0'))
            - max(length(mantissa) - instr(mantissa || '.', '.'), 0), -9999), 9999)
        FROM halves LIMIT 1 OFFSET 0
      )
      SELECT CASE
        WHEN exponent NOT BETWEEN -999 AND 999 THEN NULL
        WHEN digits = '' THEN '0.00'
        WHEN point <= 3 AND length(digits) - point <= 2
        THEN iif(v GLOB '-*', '-', '') || iif(point > 0, substr(digits || hex(zeroblob(point)), 1, point), '0')
          || '.' || substr(substr(hex(zeroblob(max(-point, 0))), 1, max(-point, 0))
            || substr(digits, max(point, 0) + 1) || hex(zeroblob(2)), 1, max(2, 0))
      END FROM numeral)
    END AS x_decimal
  FROM (
    SELECT
      CASE WHEN typeof(x) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no string: ' || substr(quote(x), 1, 200))
        ELSE x
      END AS x
    FROM stored
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('good', 'bad')
  AND child.name COLLATE NOCASE NOT IN ('good', 'bad');

CREATE TABLE IF NOT EXISTS good (x TEXT);

CREATE TABLE IF NOT EXISTS bad (x TEXT);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_bad;
DROP TABLE IF EXISTS temp.pipefold_good;

-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src_parts AS
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN json_valid(CAST(item AS TEXT)) THEN json(CAST(item AS TEXT)) END AS item_json
  FROM (
    SELECT
      CASE WHEN typeof(item) = 'blob'
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item'' that is no native(json): ' || substr(quote(item), 1, 200))
        ELSE CAST(item AS TEXT)
      END AS item
    FROM stored
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
),
src_parts_2 AS (
  SELECT
    item,
    item_json,
    CASE unicode(item_json)
      WHEN unicode('{') THEN 'object' WHEN unicode('[') THEN 'array' WHEN unicode('"') THEN 'string'
      WHEN unicode('t') THEN 'boolean' WHEN unicode('f') THEN 'boolean' WHEN unicode('n') THEN 'null'
      WHEN unicode(item_json) THEN 'number'
    END AS item_type
  FROM src_parts_1
  LIMIT -1 OFFSET 0
),
src_parts_3 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN item_type = 'number' THEN item_json END AS item_number,
    CASE WHEN item_type = 'string' THEN item_json ->> '$' END AS item_text
  FROM src_parts_2
  LIMIT -1 OFFSET 0
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN length(item_number) <= 1000 AND trim(item_number, '+-.eE0123456789') = '' AND item_number <= CAST(9e999 AS REAL) THEN (WITH
      given(v) AS (SELECT lower(trim(item_number))),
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
        WHEN digits = '' THEN '0'
        WHEN point <= 19 AND length(digits) - point <= 0
        THEN iif(v GLOB '-*', '-', '') || iif(point > 0, substr(digits || hex(zeroblob(point)), 1, point), '0')
      END FROM numeral)
    END AS item_whole,
    item_text
  FROM src_parts_3
  LIMIT -1 OFFSET 0
),
src_parts_5 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE
      WHEN CAST(item_whole AS NUMERIC) >= -2147483648 AND CAST(item_whole AS NUMERIC) <= 2147483647
        THEN CAST(item_whole AS INTEGER)
    END AS item__int,
    item_text
  FROM src_parts_4
  LIMIT -1 OFFSET 0
),
src_parts_6 AS (
  SELECT
    item,
    item_json,
    item_type,
    item__int,
    item_text,
    CASE WHEN item_text IS NOT NULL THEN 'string' WHEN item__int IS NOT NULL THEN 'int' END AS item__tag
  FROM src_parts_5
  LIMIT -1 OFFSET 0
)
SELECT
  CAST(item AS TEXT) AS item,
  item__int,
  item_text,
  item__tag,
  CASE
    WHEN (item IS NOT NULL AND item_json IS NULL) OR (item_type <> 'null' AND item__tag IS NULL)
      THEN 1
    ELSE 0
  END AS item_rejected
FROM src_parts_6;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  json_extract(random(), 'pipefold: ' || 'source ''src'' has a null in field ''item'', which is declared not null') AS message
FROM pipefold_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('good', 'bad')
  AND child.name COLLATE NOCASE NOT IN ('good', 'bad');

CREATE TABLE IF NOT EXISTS good (item__tag TEXT, item__int INT4, item__string TEXT);

CREATE TABLE IF NOT EXISTS bad (item TEXT);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (item__tag, item__int, item__string)
SELECT
  item__tag,
  CASE WHEN item__tag = 'int' THEN item__int END AS item__int,
  CASE WHEN item__tag = 'string' THEN item_text END AS item__string
FROM pipefold_src_parts
WHERE item_rejected = 0;

-- Add the rows of sink 'bad'.
INSERT INTO bad (item)
SELECT item
FROM pipefold_src_parts
WHERE item_rejected = 1;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_src_parts;

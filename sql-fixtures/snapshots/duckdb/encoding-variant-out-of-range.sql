-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src_parts AS
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN JSON_VALID(IF(TYPEOF(item) ~ '(VARIANT|UNION|STRUCT).*', item::JSON::VARCHAR, item::VARCHAR))
      THEN TRIM(IF(TYPEOF(item) ~ '(VARIANT|UNION|STRUCT).*', item::JSON::VARCHAR, item::VARCHAR), E' \t\r\n')
    END AS item_json
  FROM stored
),
src_parts_2 AS (
  SELECT
    item,
    item_json,
    CASE ASCII(item_json)
      WHEN ASCII('{') THEN 'object' WHEN ASCII('[') THEN 'array' WHEN ASCII('"') THEN 'string'
      WHEN ASCII('t') THEN 'boolean' WHEN ASCII('f') THEN 'boolean' WHEN ASCII('n') THEN 'null'
      WHEN ASCII(item_json) THEN 'number'
    END AS item_type
  FROM src_parts_1
),
src_parts_3 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN item_type = 'number' THEN item_json END AS item_number,
    CASE WHEN item_type = 'string' THEN JSON_EXTRACT_STRING(item_json, '$') END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CAST(NULLIF(REGEXP_EXTRACT(CASE
      WHEN LENGTH(item_number) > 1000 OR NOT REGEXP_FULL_MATCH(item_number, '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?') THEN NULL
      WHEN NOT REGEXP_MATCHES(item_number, '[eE]') THEN item_number
      ELSE LIST_TRANSFORM(
        [(REGEXP_EXTRACT(item_number, '^-?'), REGEXP_REPLACE(item_number, '[eE].*|[^0-9]', '', 'g'),
          LENGTH(REGEXP_EXTRACT(item_number, '^[+-]?([0-9]*)', 1))::INTEGER + TRY_CAST(REGEXP_EXTRACT(item_number, '[^eE]*$') AS INTEGER))],
        LAMBDA n: n[1] || '0' || RPAD(n[2], n[3], '0') || '.' || REPEAT('0', -n[3]) || n[2][GREATEST(n[3], 0) + 1:])[1]
    END, '^[+-]?0*[0-9]{0,19}([.][0-9]{0,0}0*)?$'), '') AS DECIMAL(19, 0)) AS item_whole,
    item_text
  FROM src_parts_3
),
src_parts_5 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE
      WHEN item_whole >= -2147483648 AND item_whole <= 2147483647
        THEN CAST(item_whole AS INTEGER)
    END AS item__int,
    item_text
  FROM src_parts_4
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
)
SELECT
  IF(TYPEOF(item) ~ '(VARIANT|UNION|STRUCT).*', item::JSON::VARCHAR, item::VARCHAR) AS item,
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
  CAST(ERROR('pipefold: ' || 'source ''src'' has a null in field ''item'', which is declared not null') AS INTEGER) AS message
FROM pipefold_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

CREATE TABLE IF NOT EXISTS good (item__tag VARCHAR, item__int INTEGER, item__string VARCHAR);

CREATE TABLE IF NOT EXISTS bad (item VARCHAR);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;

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

DROP TABLE IF EXISTS temp.main.pipefold_src_parts;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of source 'src'.
CREATE TEMP TABLE pipefold_src_parts AS
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN SAFE.PARSE_JSON(FORMAT('%t', item), wide_number_mode => 'round') IS NOT NULL
      THEN TRIM(COLLATE(FORMAT('%t', item), ''))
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
    CASE WHEN item_type = 'string' THEN JSON_VALUE(SAFE.PARSE_JSON(item_json)) END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE
      WHEN LENGTH(item_number) <= 1000 AND REGEXP_CONTAINS(COLLATE(item_number, ''), '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$')
        AND REGEXP_CONTAINS(CAST(SAFE_CAST(item_number AS NUMERIC) AS STRING), '^-?0?[0-9]{0,19}([.][0-9]{0,0})?$')
        AND TRIM(REGEXP_REPLACE(COLLATE(item_number, ''), '[eE].*|[^0-9]', ''), '0')
          = TRIM(REGEXP_REPLACE(CAST(SAFE_CAST(item_number AS NUMERIC) AS STRING), '[eE].*|[^0-9]', ''), '0')
      THEN SAFE_CAST(item_number AS NUMERIC)
    END AS item_whole,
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
        THEN CAST(item_whole AS INT64)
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
  IF(item IS NULL, NULL, FORMAT('%t', item)) AS item,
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
  ERROR('pipefold: ' || ('source \'src\' has a null in field \'item\', which is declared not null')) AS message
FROM pipefold_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (item__tag STRING, item__int INT64, item__string STRING);

CREATE TABLE IF NOT EXISTS bad (item STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'bad'.
DELETE FROM bad WHERE TRUE;

-- Delete the old rows of sink 'good'.
DELETE FROM good WHERE TRUE;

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

DROP TABLE IF EXISTS _SESSION.pipefold_src_parts;

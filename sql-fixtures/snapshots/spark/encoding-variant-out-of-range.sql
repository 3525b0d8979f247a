-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of source 'src'.
CREATE TABLE IDENTIFIER('pipefold_src_parts' || pipefold_run) AS
WITH src_parts_1 AS (
  SELECT
    item,
    TRANSFORM(ARRAY(IF(TYPEOF(item) RLIKE '^(variant|struct)' AND item IS NOT NULL,
      REGEXP_EXTRACT(TO_JSON(ARRAY(item)), '(?s).(.*).'), CAST(item AS STRING)) COLLATE UTF8_BINARY), j -> CASE
      WHEN TRY_PARSE_JSON('[' || j || ']') IS NOT NULL AND TRY_PARSE_JSON('{"":' || j || '}') IS NOT NULL
      THEN BTRIM(j, ' \t\r\n')
    END)[0] AS item_json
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
    CASE WHEN item_type = 'string' THEN CAST(TRY_PARSE_JSON(item_json) AS STRING) END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    TRANSFORM(ARRAY(item_number COLLATE UTF8_BINARY), s -> CASE
      WHEN LENGTH(s) > 1000 OR NOT REGEXP_LIKE(s, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\\z') THEN NULL
      WHEN s RLIKE '^[-+.0]*([eE]|$)' THEN CAST(0 AS DECIMAL(19, 0))
      WHEN LENGTH(REGEXP_EXTRACT(s, '[.]([0-9]*)'))
        - LENGTH(REGEXP_EXTRACT(REPLACE(s, '.'), '[1-9](0*)([eE]|$)'))
        - COALESCE(TRY_CAST(REGEXP_EXTRACT(s, '[eE](.*)') AS INT), 0) <= 0 THEN TRY_CAST(s AS DECIMAL(19, 0))
    END)[0] AS item_whole,
    item_text
  FROM src_parts_3
),
src_parts_5 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE
      WHEN item_whole >= -2147483648 AND item_whole <= 2147483647 THEN CAST(item_whole AS INT)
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
  IF(TYPEOF(item) RLIKE '^(variant|struct)' AND item IS NOT NULL,
    REGEXP_EXTRACT(TO_JSON(ARRAY(item)), '(?s).(.*).'), CAST(item AS STRING)) COLLATE UTF8_BINARY AS item,
  item__int,
  item_text,
  item__tag,
  CASE
    WHEN (item IS NOT NULL AND item_json IS NULL) OR (item_type <> 'null' AND item__tag IS NULL)
      THEN 1
    ELSE 0
  END AS item_rejected
FROM src_parts_6;
CREATE OR REPLACE TEMPORARY VIEW pipefold_src_parts AS SELECT * FROM IDENTIFIER('pipefold_src_parts' || pipefold_run);

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('source \'src\' has a null in field \'item\', which is declared not null')) AS INT) AS message
FROM pipefold_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

-- Compute the rows of sink 'good'.
CREATE TABLE IDENTIFIER('pipefold_good' || pipefold_run) AS
SELECT
  item__tag,
  CASE WHEN item__tag = 'int' THEN item__int END AS item__int,
  CASE WHEN item__tag = 'string' THEN item_text END AS item__string
FROM pipefold_src_parts
WHERE item_rejected = 0;
CREATE OR REPLACE TEMPORARY VIEW pipefold_good AS SELECT * FROM IDENTIFIER('pipefold_good' || pipefold_run);

-- Compute the rows of sink 'bad'.
CREATE TABLE IDENTIFIER('pipefold_bad' || pipefold_run) AS
SELECT item
FROM pipefold_src_parts
WHERE item_rejected = 1;
CREATE OR REPLACE TEMPORARY VIEW pipefold_bad AS SELECT * FROM IDENTIFIER('pipefold_bad' || pipefold_run);

CREATE TABLE IF NOT EXISTS good (item__tag STRING, item__int INT, item__string STRING);

CREATE TABLE IF NOT EXISTS bad (item STRING);

-- Replace the rows of sink 'good'.
INSERT OVERWRITE good (item__tag, item__int, item__string)
SELECT item__tag, item__int, item__string
FROM pipefold_good;

-- Replace the rows of sink 'bad'.
INSERT OVERWRITE bad (item)
SELECT item
FROM pipefold_bad;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_bad' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_good' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_src_parts' || pipefold_run);

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_src_parts;

-- Compute the rows of source 'src'.
CREATE TABLE pipefold_3eb9713c_1_work_src_parts AS
WITH src_parts_1 AS (
  SELECT
    item,
    JSON_FORMAT(TRY(JSON_PARSE(IF(TYPEOF(item) LIKE 'varchar%', CAST(CAST(item AS JSON) AS VARCHAR), JSON_FORMAT(CAST(item AS JSON)))))) AS item_json
  FROM stored
),
src_parts_2 AS (
  SELECT
    item,
    item_json,
    CASE SUBSTR(item_json, 1, 1)
      WHEN '{' THEN 'object' WHEN '[' THEN 'array' WHEN '"' THEN 'string'
      WHEN 't' THEN 'boolean' WHEN 'f' THEN 'boolean' WHEN 'n' THEN 'null'
      WHEN SUBSTR(item_json, 1, 1) THEN 'number'
    END AS item_type
  FROM src_parts_1
),
src_parts_3 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN item_type = 'number' THEN item_json END AS item_number,
    CASE WHEN item_type = 'string' THEN JSON_EXTRACT_SCALAR(item_json, '$') END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN LENGTH(item_number) <= 1000 AND REGEXP_LIKE(item_number, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\z') THEN
      CASE WHEN TRIM('0' FROM REGEXP_REPLACE(CAST(TRY_CAST(item_number AS DECIMAL(19, 0)) AS VARCHAR), '[^0-9]'))
      = TRIM('0' FROM REGEXP_REPLACE(item_number, '[eE].*|[^0-9]'))
        THEN TRY_CAST(item_number AS DECIMAL(19, 0))
      END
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
  IF(TYPEOF(item) LIKE 'varchar%', CAST(CAST(item AS JSON) AS VARCHAR), JSON_FORMAT(CAST(item AS JSON))) AS item,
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
  CAST(FAIL('pipefold: ' || 'source ''src'' has a null in field ''item'', which is declared not null') AS INTEGER) AS message
FROM pipefold_3eb9713c_1_work_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_good;

-- Compute the rows of sink 'good'.
CREATE TABLE pipefold_3eb9713c_1_work_good AS
SELECT
  item__tag,
  CASE WHEN item__tag = 'int' THEN item__int END AS item__int,
  CASE WHEN item__tag = 'string' THEN item_text END AS item__string
FROM pipefold_3eb9713c_1_work_src_parts
WHERE item_rejected = 0;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_bad;

-- Compute the rows of sink 'bad'.
CREATE TABLE pipefold_3eb9713c_1_work_bad AS
SELECT item
FROM pipefold_3eb9713c_1_work_src_parts
WHERE item_rejected = 1;

CREATE TABLE IF NOT EXISTS good (item__tag VARCHAR, item__int INTEGER, item__string VARCHAR);
CREATE TABLE pipefold_3eb9713c_1_new_good (LIKE good INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS bad (item VARCHAR);
CREATE TABLE pipefold_3eb9713c_1_new_bad (LIKE bad INCLUDING PROPERTIES);

-- Add the rows of sink 'good'.
INSERT INTO pipefold_3eb9713c_1_new_good (item__tag, item__int, item__string)
SELECT item__tag, item__int, item__string
FROM pipefold_3eb9713c_1_work_good;

-- Add the rows of sink 'bad'.
INSERT INTO pipefold_3eb9713c_1_new_bad (item)
SELECT item
FROM pipefold_3eb9713c_1_work_bad;

ALTER TABLE good RENAME TO pipefold_3eb9713c_1_old_good;
ALTER TABLE pipefold_3eb9713c_1_new_good RENAME TO good;

ALTER TABLE bad RENAME TO pipefold_3eb9713c_1_old_bad;
ALTER TABLE pipefold_3eb9713c_1_new_bad RENAME TO bad;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_old_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_old_good;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_new_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_new_good;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_good;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_src_parts;

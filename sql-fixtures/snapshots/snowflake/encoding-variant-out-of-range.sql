-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src_parts AS
WITH src_parts_1 AS (
  SELECT
    item,
    TO_JSON(TRY_PARSE_JSON(IFF(SYSTEM$TYPEOF(item) LIKE 'VARCHAR%', CAST(item AS VARCHAR), TO_JSON(CAST(item AS VARIANT))))) AS item_json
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
    CASE WHEN item_type = 'string' THEN CAST(PARSE_JSON(item_json) AS VARCHAR) END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CAST(CASE
      WHEN LENGTH(item_number) <= 1000 AND REGEXP_LIKE(COLLATE(item_number, ''), '.*[0-9].*')
        AND REGEXP_LIKE(COLLATE(item_number, ''), '[+-]?0*[0-9]{0,19}([.]0*)?')
      THEN item_number
    END AS NUMBER(19, 0)) AS item_whole,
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
  IFF(SYSTEM$TYPEOF(item) LIKE 'VARCHAR%', CAST(item AS VARCHAR), TO_JSON(CAST(item AS VARIANT))) AS item,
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
  CAST('pipefold: ' || 'source ''src'' has a null in field ''item'', which is declared not null' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM pipefold_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (item__tag VARCHAR, item__int INTEGER, item__string VARCHAR);

CREATE TABLE IF NOT EXISTS bad (item VARCHAR);

BEGIN TRANSACTION;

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

DROP TABLE IF EXISTS pipefold_src_parts;

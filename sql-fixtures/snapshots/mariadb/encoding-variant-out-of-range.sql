-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off good.
DO GET_LOCK(CONCAT('pipefold_', 1700738374863275184), 31536000);

-- Keep other runs off bad.
DO GET_LOCK(CONCAT('pipefold_', 7930717936928205835), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));
SET innodb_strict_mode = OFF, default_regex_flags = '';
SET max_sort_length = 65536, sort_buffer_size = 134217728;

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src_parts AS
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN JSON_VALID(CONVERT(item USING utf8mb4))
      THEN REGEXP_REPLACE(CONVERT(item USING utf8mb4), '^[[:space:]]+|[[:space:]]+$', '')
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
    CASE WHEN item_type = 'string' THEN CONVERT(JSON_UNQUOTE(item_json) USING utf8mb4) END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CAST(CASE
      WHEN (CHAR_LENGTH(item_number) <= 1000 AND item_number REGEXP '(?s-i)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?(?!.)') IS NOT TRUE THEN NULL
      WHEN item_number NOT REGEXP '^[^eE]*[1-9]' THEN '0'
      WHEN CHAR_LENGTH(REGEXP_REPLACE(item_number, '^[^1-9eE]+|[. ]|[eE].*', ''))
        - CHAR_LENGTH(REGEXP_REPLACE(item_number, '^[^.]*[.]?|[eE ].*', ''))
        + CAST(CONCAT(REGEXP_REPLACE(TRIM(item_number), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE)
        BETWEEN CHAR_LENGTH(TRIM(TRAILING '0' FROM REGEXP_REPLACE(item_number, '^[^1-9eE]+|[. ]|[eE].*', ''))) - 0 AND 19
        THEN CONCAT(IF(LEFT(item_number, 1) = '-', '-.', '.'), TRIM(TRAILING '0' FROM REGEXP_REPLACE(item_number, '^[^1-9eE]+|[. ]|[eE].*', '')), 'e',
        CHAR_LENGTH(REGEXP_REPLACE(item_number, '^[^1-9eE]+|[. ]|[eE].*', ''))
        - CHAR_LENGTH(REGEXP_REPLACE(item_number, '^[^.]*[.]?|[eE ].*', ''))
        + CAST(CONCAT(REGEXP_REPLACE(TRIM(item_number), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE))
    END AS DECIMAL(19, 0)) AS item_whole,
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
        THEN CAST(item_whole AS SIGNED)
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
  CONVERT(item USING utf8mb4) AS item,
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
  IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
    FROM JSON_TABLE(JSON_ARRAY('source ''src'' has a null in field ''item'', which is declared not null'), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
      JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
    WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0) AS message
FROM pipefold_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'good'), (DATABASE(), 'bad'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'good'), (DATABASE(), 'bad'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (
  item__tag LONGTEXT CHARSET utf8mb4,
  item__int INT,
  item__string LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS bad (item LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));
SET innodb_strict_mode = OFF, default_regex_flags = '';
SET max_sort_length = 65536, sort_buffer_size = 134217728;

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

DROP TEMPORARY TABLE IF EXISTS pipefold_src_parts;
DO RELEASE_LOCK(CONCAT('pipefold_', 7930717936928205835));
DO RELEASE_LOCK(CONCAT('pipefold_', 1700738374863275184));

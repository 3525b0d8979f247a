-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off out_split_long.
DO GET_LOCK(CONCAT('pipefold_', 750431855528621481), 31536000);

-- Keep other runs off out_split_int.
DO GET_LOCK(CONCAT('pipefold_', 4728011885205600061), 31536000);

-- Keep other runs off out_split_itemmeta.
DO GET_LOCK(CONCAT('pipefold_', 4825756052692217310), 31536000);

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

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
    FROM JSON_TABLE(JSON_ARRAY(CASE
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin NOT IN ('int', 'long', 'itemMeta')
        THEN CONCAT('source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "', LEFT(item__tag, 200), '"')
      ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
    END), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
      JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
    WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0) AS message
FROM src
WHERE CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin NOT IN ('int', 'long', 'itemMeta')
  OR item__tag IS NULL
  OR (CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int' AND item__int IS NULL)
  OR (CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'long'
    AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE TEMPORARY TABLE pipefold_out_split_int AS
SELECT id, user, item__int AS item
FROM src
WHERE CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int'
  AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE TEMPORARY TABLE pipefold_out_split_long AS
SELECT id, user, item__long AS item
FROM src
WHERE CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'long'
  AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TEMPORARY TABLE pipefold_out_split_item_meta AS
SELECT
  id,
  user,
  CASE
    WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int'
      AND item__int IS NOT NULL THEN 'int'
    WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'long'
      AND item__long IS NOT NULL THEN 'long'
    WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'itemMeta'
      THEN 'itemMeta'
  END AS item__tag,
  `item__itemMeta__id` AS item__id,
  `item__itemMeta__desc` AS item__desc
FROM src
WHERE CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'itemMeta';

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_split_int'),
    (DATABASE(), 'out_split_long'),
    (DATABASE(), 'out_split_itemMeta'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_split_int'),
    (DATABASE(), 'out_split_long'),
    (DATABASE(), 'out_split_itemMeta'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, user LONGTEXT CHARSET utf8mb4, item INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, user LONGTEXT CHARSET utf8mb4, item BIGINT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS `out_split_itemMeta` (
  id BIGINT,
  user LONGTEXT CHARSET utf8mb4,
  item__tag LONGTEXT CHARSET utf8mb4,
  item__id BIGINT,
  item__desc LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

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

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM `out_split_itemMeta`;

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long;

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int;

-- Add the rows of sink 'out_split_int'.
INSERT INTO out_split_int (id, user, item)
SELECT id, user, item
FROM pipefold_out_split_int;

-- Add the rows of sink 'out_split_long'.
INSERT INTO out_split_long (id, user, item)
SELECT id, user, item
FROM pipefold_out_split_long;

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO `out_split_itemMeta` (id, user, item__tag, item__id, item__desc)
SELECT id, user, item__tag, item__id, item__desc
FROM pipefold_out_split_item_meta;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_split_item_meta;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_split_long;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_split_int;
DO RELEASE_LOCK(CONCAT('pipefold_', 4825756052692217310));
DO RELEASE_LOCK(CONCAT('pipefold_', 4728011885205600061));
DO RELEASE_LOCK(CONCAT('pipefold_', 750431855528621481));

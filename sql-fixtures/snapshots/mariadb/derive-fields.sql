-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off out.
DO GET_LOCK(CONCAT('pipefold_', 5820457064979840211), 31536000);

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
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin <> 'Item'
        THEN CONCAT('source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "', LEFT(item__tag, 200), '"')
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin NOT IN ('int', 'string')
        THEN CONCAT('source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "', LEFT(either__tag, 200), '"')
      ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
    END), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
      JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
    WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0) AS message
FROM src
WHERE CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin <> 'Item'
  OR CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin NOT IN ('int', 'string')
  OR either__tag IS NULL
  OR (CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int'
    AND either__int IS NULL)
  OR (CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'string'
    AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    `value`,
    user,
    `unit price`,
    CASE
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'Item' THEN 'Item'
    END AS item__tag,
    CASE
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'Item' THEN item__id
    END AS item__id,
    CASE
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'Item' THEN item__end
    END AS item__end,
    CASE
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int'
        AND either__int IS NOT NULL THEN 'int'
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'string'
        AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int'
        THEN either__int
    END AS either__int,
    CASE
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'string'
        THEN either__string
    END AS either__string,
    CAST(CASE WHEN CAST(`value` AS DECIMAL(19)) * 2 BETWEEN -2147483648 AND 2147483647
      THEN CAST(`value` AS DECIMAL(19)) * 2 END AS SIGNED) AS new_value
  FROM src
)
SELECT
  IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
    FROM JSON_TABLE(JSON_ARRAY(CONCAT('stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ', CONVERT(`value` USING utf8mb4), ' and 2')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
      JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
    WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0) AS message
FROM more_values
WHERE new_value IS NULL AND `value` IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH more_values AS (
  SELECT
    `value`,
    user,
    `unit price`,
    CASE
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'Item' THEN 'Item'
    END AS item__tag,
    CASE
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'Item' THEN item__id
    END AS item__id,
    CASE
      WHEN CONVERT(item__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'Item' THEN item__end
    END AS item__end,
    CASE
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int'
        AND either__int IS NOT NULL THEN 'int'
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'string'
        AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'int'
        THEN either__int
    END AS either__int,
    CASE
      WHEN CONVERT(either__tag USING utf8mb4) COLLATE utf8mb4_nopad_bin = 'string'
        THEN either__string
    END AS either__string,
    CAST(CASE WHEN CAST(`value` AS DECIMAL(19)) * 2 BETWEEN -2147483648 AND 2147483647
      THEN CAST(`value` AS DECIMAL(19)) * 2 END AS SIGNED) AS new_value
  FROM src
)
SELECT
  new_value AS `value`,
  CASE WHEN CONVERT(user USING utf8mb4) COLLATE utf8mb4_nopad_bin REGEXP _utf8mb4'[ŉǰևẖ-ẚὐὒὔὖᾀ-ᾯᾲ-ᾴᾶ-ᾷᾼῂ-ῄῆ-ῇῌῒ-ΐῖ-ῗῢ-ῤῦ-ῧῲ-ῴῶ-ῷῼﬀ-ﬆﬓ-ﬗ]'
    THEN CONVERT(GET_LOCK(RPAD(CONCAT('pipefold: ', CONCAT('stage ''more'' cannot compute field ''user'': ', LEFT(CONVERT(user USING utf8mb4) COLLATE utf8mb4_nopad_bin, 40))), 200), 0) USING utf8mb4)
    ELSE UPPER(REPLACE(REPLACE(REPLACE(CONVERT(user USING utf8mb4) COLLATE utf8mb4_nopad_bin, _utf8mb4'ß', 'SS'), _utf8mb4'ΐ', _utf8mb4'Ϊ́'), _utf8mb4'ΰ', _utf8mb4'Ϋ́')
      COLLATE utf8mb4_uca1400_as_cs) COLLATE utf8mb4_nopad_bin
  END AS user,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  `value` AS old,
  `unit price` < CAST(10.0 AS DOUBLE) AND item__end IS NOT NULL AS cheap,
  item__id AS item_id,
  item__tag AS same_item__tag,
  item__id AS same_item__id,
  item__end AS same_item__end,
  either__tag AS same_either__tag,
  either__int AS same_either__int,
  either__string AS same_either__string,
  item__tag IS NOT NULL AS has_item,
  'order' AS kind
FROM more_values;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out'));

-- Fail if a column of the table would round its values.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY('sink ''out'' has a column that would round its values; compile with --url, which tests each value'), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM (
  SELECT LOWER(COLUMN_NAME) AS column_name,
    COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, CASE DATA_TYPE WHEN 'float' THEN -2 WHEN 'double' THEN -1 WHEN 'date' THEN 0 END) AS digits
  FROM information_schema.COLUMNS
  WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = 'out'
) kept
WHERE digits <> -1 AND column_name IN ('unit price');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS `out` (
  `value` INT,
  user LONGTEXT CHARSET utf8mb4,
  `unit price` DOUBLE,
  item__tag LONGTEXT CHARSET utf8mb4,
  item__id INT,
  item__end LONGTEXT CHARSET utf8mb4,
  either__tag LONGTEXT CHARSET utf8mb4,
  either__int INT,
  either__string LONGTEXT CHARSET utf8mb4,
  old INT,
  cheap BOOLEAN,
  item_id INT,
  same_item__tag LONGTEXT CHARSET utf8mb4,
  same_item__id INT,
  same_item__end LONGTEXT CHARSET utf8mb4,
  same_either__tag LONGTEXT CHARSET utf8mb4,
  same_either__int INT,
  same_either__string LONGTEXT CHARSET utf8mb4,
  has_item BOOLEAN,
  kind LONGTEXT CHARSET utf8mb4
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

-- Delete the old rows of sink 'out'.
DELETE FROM `out`;

-- Add the rows of sink 'out'.
INSERT INTO `out` (
  `value`,
  user,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
)
SELECT
  `value`,
  user,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
FROM pipefold_out;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out;
DO RELEASE_LOCK(CONCAT('pipefold_', 5820457064979840211));

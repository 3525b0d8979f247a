-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off out_p.
DO GET_LOCK(CONCAT('pipefold_', 985558816706775794), 31536000);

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

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT id, CAST(cost AS DOUBLE) AS price
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_p'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_p'));

-- Fail if a column of the table would round its values.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY('sink ''out_p'' has a column that would round its values; compile with --url, which tests each value'), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM (
  SELECT LOWER(COLUMN_NAME) AS column_name,
    COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, CASE DATA_TYPE WHEN 'float' THEN -2 WHEN 'double' THEN -1 WHEN 'date' THEN 0 END) AS digits
  FROM information_schema.COLUMNS
  WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = 'out_p'
) kept
WHERE digits <> -1 AND column_name IN ('price');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (id LONGTEXT CHARSET utf8mb4, price DOUBLE) ENGINE = InnoDB;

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

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_p;
DO RELEASE_LOCK(CONCAT('pipefold_', 985558816706775794));

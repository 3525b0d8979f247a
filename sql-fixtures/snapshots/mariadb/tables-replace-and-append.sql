-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off replaced.
DO GET_LOCK(CONCAT('pipefold_', 359359474974162583), 31536000);

-- Keep other runs off made.
DO GET_LOCK(CONCAT('pipefold_', 2860005265443976019), 31536000);

-- Keep other runs off appended.
DO GET_LOCK(CONCAT('pipefold_', 3266722468350122278), 31536000);

-- Keep other runs off begun.
DO GET_LOCK(CONCAT('pipefold_', 7863388038948703801), 31536000);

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

-- Compute the rows of sink 'replaced'.
CREATE TEMPORARY TABLE pipefold_replaced AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'appended'.
CREATE TEMPORARY TABLE pipefold_appended AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'made'.
CREATE TEMPORARY TABLE pipefold_made AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'begun'.
CREATE TEMPORARY TABLE pipefold_begun AS
SELECT n
FROM numbers;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'replaced'), (DATABASE(), 'made'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'replaced'), (DATABASE(), 'made'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS replaced (n INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS appended (n INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS made (n INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS begun (n INT) ENGINE = InnoDB;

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

-- Delete the old rows of sink 'made'.
DELETE FROM made;

-- Delete the old rows of sink 'replaced'.
DELETE FROM replaced;

-- Add the rows of sink 'replaced'.
INSERT INTO replaced (n)
SELECT n
FROM pipefold_replaced;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM pipefold_appended;

-- Add the rows of sink 'made'.
INSERT INTO made (n)
SELECT n
FROM pipefold_made;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM pipefold_begun;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_begun;
DROP TEMPORARY TABLE IF EXISTS pipefold_made;
DROP TEMPORARY TABLE IF EXISTS pipefold_appended;
DROP TEMPORARY TABLE IF EXISTS pipefold_replaced;
DO RELEASE_LOCK(CONCAT('pipefold_', 7863388038948703801));
DO RELEASE_LOCK(CONCAT('pipefold_', 3266722468350122278));
DO RELEASE_LOCK(CONCAT('pipefold_', 2860005265443976019));
DO RELEASE_LOCK(CONCAT('pipefold_', 359359474974162583));

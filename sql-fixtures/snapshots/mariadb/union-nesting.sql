-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off out_outer.
DO GET_LOCK(CONCAT('pipefold_', 2967728441191803990), 31536000);

-- Keep other runs off out_i.
DO GET_LOCK(CONCAT('pipefold_', 3869879092662613767), 31536000);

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

-- Compute the rows of sink 'out_i'.
CREATE TEMPORARY TABLE pipefold_out_i AS
WITH u AS (
  SELECT n
  FROM one
  UNION ALL
  SELECT n
  FROM two
)
SELECT n
FROM u
INTERSECT
SELECT n
FROM two;

-- Compute the rows of sink 'out_outer'.
CREATE TEMPORARY TABLE pipefold_out_outer AS
WITH `inner` AS (
  SELECT n
  FROM both_
  EXCEPT
  SELECT n
  FROM two
)
SELECT n
FROM both_
EXCEPT
SELECT n
FROM `inner`;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_i'), (DATABASE(), 'out_outer'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_i'), (DATABASE(), 'out_outer'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_i (n INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_outer (n INT) ENGINE = InnoDB;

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

-- Delete the old rows of sink 'out_outer'.
DELETE FROM out_outer;

-- Delete the old rows of sink 'out_i'.
DELETE FROM out_i;

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM pipefold_out_i;

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM pipefold_out_outer;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_outer;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_i;
DO RELEASE_LOCK(CONCAT('pipefold_', 3869879092662613767));
DO RELEASE_LOCK(CONCAT('pipefold_', 2967728441191803990));

-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off in_all.
DO GET_LOCK(CONCAT('pipefold_', 3477876665303096167), 31536000);

-- Keep other runs off in_two.
DO GET_LOCK(CONCAT('pipefold_', 6221337775171389985), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of sink 'in_all'.
CREATE TEMPORARY TABLE pipefold_in_all AS
SELECT CONVERT(s USING utf8mb4) COLLATE utf8mb4_0900_bin AS s, n
FROM big
INTERSECT
SELECT CONVERT(s USING utf8mb4) COLLATE utf8mb4_0900_bin AS s, n
FROM bigger
INTERSECT
SELECT CONVERT(s USING utf8mb4) COLLATE utf8mb4_0900_bin AS s, n
FROM small;

-- Compute the rows of sink 'in_two'.
CREATE TEMPORARY TABLE pipefold_in_two AS
SELECT CONVERT(s USING utf8mb4) COLLATE utf8mb4_0900_bin AS s, n
FROM big
INTERSECT
SELECT CONVERT(s USING utf8mb4) COLLATE utf8mb4_0900_bin AS s, n
FROM small;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'in_all'), (DATABASE(), 'in_two'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'in_all'), (DATABASE(), 'in_two'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS in_all (s LONGTEXT CHARSET utf8mb4, n INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS in_two (s LONGTEXT CHARSET utf8mb4, n INT) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two;

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_in_two;
DROP TEMPORARY TABLE IF EXISTS pipefold_in_all;
DO RELEASE_LOCK(CONCAT('pipefold_', 6221337775171389985));
DO RELEASE_LOCK(CONCAT('pipefold_', 3477876665303096167));

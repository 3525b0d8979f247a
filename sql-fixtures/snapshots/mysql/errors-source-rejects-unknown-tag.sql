-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_src.
DO GET_LOCK(CONCAT('pipefold_', 1167864953446726184), 31536000);

-- Keep other runs off out_src_error.
DO GET_LOCK(CONCAT('pipefold_', 4884313163272581816), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of sink 'out_src'.
CREATE TEMPORARY TABLE pipefold_out_src AS
SELECT
  id,
  CASE
    WHEN CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin = 'int' AND x__int IS NOT NULL
      THEN 'int'
    WHEN CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin = 'string'
      AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin = 'int' THEN x__int END AS x__int,
  CASE
    WHEN CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin = 'string' THEN x__string
  END AS x__string
FROM things
WHERE x__tag IS NULL
  OR CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin IN ('int', 'string');

-- Compute the rows of sink 'out_src_error'.
CREATE TEMPORARY TABLE pipefold_out_src_error AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin NOT IN ('int', 'string');

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_src'), (DATABASE(), 'out_src_error'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_src'), (DATABASE(), 'out_src_error'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_src (
  id INT,
  x__tag LONGTEXT CHARSET utf8mb4,
  x__int INT,
  x__string LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_src_error (
  id INT,
  x__tag LONGTEXT CHARSET utf8mb4,
  x__int INT,
  x__string LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error;

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_src_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_src;
DO RELEASE_LOCK(CONCAT('pipefold_', 4884313163272581816));
DO RELEASE_LOCK(CONCAT('pipefold_', 1167864953446726184));

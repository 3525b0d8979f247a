-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_p.
DO GET_LOCK(CONCAT('pipefold_', 985558816706775794), 31536000);

-- Keep other runs off out_p_error.
DO GET_LOCK(CONCAT('pipefold_', 5998273546677396532), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS SIGNED)
    END AS x_int
  FROM src
)
SELECT was, x_int AS x
FROM p_tried
WHERE x IS NULL OR x_int IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS SIGNED)
    END AS x_int
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_int IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_p'), (DATABASE(), 'out_p_error'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_p'), (DATABASE(), 'out_p_error'));

-- Fail if a column of the table would round its values.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', 'sink ''out_p'' has a column that would round its values; compile with --url, which tests each value', LEFT(RAND(), 0)))
FROM (
  SELECT LOWER(COLUMN_NAME) AS column_name,
    COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, CASE DATA_TYPE WHEN 'float' THEN -2 WHEN 'double' THEN -1 WHEN 'date' THEN 0 END) AS digits
  FROM information_schema.COLUMNS
  WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = 'out_p'
) kept
WHERE digits <> -1 AND column_name IN ('was');

-- Fail if a column of the table would round its values.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', 'sink ''out_p_error'' has a column that would round its values; compile with --url, which tests each value', LEFT(RAND(), 0)))
FROM (
  SELECT LOWER(COLUMN_NAME) AS column_name,
    COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, CASE DATA_TYPE WHEN 'float' THEN -2 WHEN 'double' THEN -1 WHEN 'date' THEN 0 END) AS digits
  FROM information_schema.COLUMNS
  WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = 'out_p_error'
) kept
WHERE digits <> -1 AND column_name IN ('was', 'x');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (was DOUBLE, x INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_p_error (was DOUBLE, x DOUBLE) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_p_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_p;
DO RELEASE_LOCK(CONCAT('pipefold_', 5998273546677396532));
DO RELEASE_LOCK(CONCAT('pipefold_', 985558816706775794));

-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_texts_error.
DO GET_LOCK(CONCAT('pipefold_', 8418158801295459315), 31536000);

-- Keep other runs off out_merged.
DO GET_LOCK(CONCAT('pipefold_', 8940552252381042528), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "', LEFT(x__tag, 200), '"'), LEFT(RAND(), 0))) AS message
FROM src
WHERE CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin NOT IN ('int', 'string');

-- Compute the rows of sink 'out_merged'.
CREATE TEMPORARY TABLE pipefold_out_merged AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CASE WHEN x__string REGEXP '(?s-i)^[+-]?0*[0-9]{1,19}(?!.)'
        THEN ABS(CAST(RIGHT(x__string, 19) AS DECIMAL(19))) - (LEFT(x__string, 1) = '-') <= 9223372036854775807
        ELSE FALSE
      END THEN CAST(x__string AS SIGNED)
    END AS x_long
  FROM src
  WHERE CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin = 'string'
    AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS SIGNED) AS x
FROM src
WHERE CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin = 'int' AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error'.
CREATE TEMPORARY TABLE pipefold_out_texts_error AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CASE WHEN x__string REGEXP '(?s-i)^[+-]?0*[0-9]{1,19}(?!.)'
        THEN ABS(CAST(RIGHT(x__string, 19) AS DECIMAL(19))) - (LEFT(x__string, 1) = '-') <= 9223372036854775807
        ELSE FALSE
      END THEN CAST(x__string AS SIGNED)
    END AS x_long
  FROM src
  WHERE CONVERT(x__tag USING utf8mb4) COLLATE utf8mb4_0900_bin = 'string'
    AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_merged'), (DATABASE(), 'out_texts_error'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_merged'), (DATABASE(), 'out_texts_error'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_merged (id INT, x BIGINT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_texts_error (id INT, x LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_texts_error'.
DELETE FROM out_texts_error;

-- Delete the old rows of sink 'out_merged'.
DELETE FROM out_merged;

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM pipefold_out_merged;

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM pipefold_out_texts_error;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_texts_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_merged;
DO RELEASE_LOCK(CONCAT('pipefold_', 8940552252381042528));
DO RELEASE_LOCK(CONCAT('pipefold_', 8418158801295459315));

-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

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

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS SIGNED) AS `QTY_long`,
    CASE WHEN qty IS NULL THEN '0' END AS `QTY_2`,
    CASE
      WHEN CASE WHEN id REGEXP '(?s-i)^[+-]?0*[0-9]{1,10}(?!.)'
        THEN CAST(id AS SIGNED) BETWEEN -2147483648 AND 2147483647
        ELSE FALSE
      END THEN CAST(id AS SIGNED)
    END AS id_int,
    CONVERT(code + 0 USING utf8mb4) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    `QTY_long`,
    `QTY_2`,
    id_int,
    CASE
      WHEN CASE WHEN `QTY_2` REGEXP '(?s-i)^[+-]?0*[0-9]{1,19}(?!.)'
        THEN ABS(CAST(RIGHT(`QTY_2`, 19) AS DECIMAL(19))) - (LEFT(`QTY_2`, 1) = '-') <= 9223372036854775807
        ELSE FALSE
      END THEN CAST(`QTY_2` AS SIGNED)
    END AS `QTY_long0`,
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE(`QTY_long`, `QTY_long0`) AS `QTY`,
  id_int AS id,
  code1 AS code,
  NULLIF('', '') AS note
FROM w_values_2
WHERE (`QTY_long0` IS NOT NULL
    OR `QTY_2` IS NULL
    OR CHAR_LENGTH(REGEXP_REPLACE(CONVERT(`QTY_2` USING utf8mb4) COLLATE utf8mb4_0900_bin, CONCAT(
      '^[', _utf8mb4 X'5C51', REPLACE(_utf8mb4 X'20090D0A', _utf8mb4 X'5C', _utf8mb4 X'5C455C5C5C51'), _utf8mb4 X'5C45', ']+'), '')) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR CHAR_LENGTH(REGEXP_REPLACE(CONVERT(id USING utf8mb4) COLLATE utf8mb4_0900_bin, CONCAT(
      '^[', _utf8mb4 X'5C51', REPLACE(_utf8mb4 X'20090D0A', _utf8mb4 X'5C', _utf8mb4 X'5C455C5C5C51'), _utf8mb4 X'5C45', ']+'), '')) = 0)
  AND id_int IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS `out` (
  `QTY` BIGINT,
  id INT,
  code LONGTEXT CHARSET utf8mb4,
  note LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out'.
DELETE FROM `out`;

-- Add the rows of sink 'out'.
INSERT INTO `out` (`QTY`, id, code, note)
SELECT `QTY`, id, code, note
FROM pipefold_out;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out;
DO RELEASE_LOCK(CONCAT('pipefold_', 5820457064979840211));

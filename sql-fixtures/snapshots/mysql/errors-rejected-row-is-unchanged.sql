-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_typed_error.
DO GET_LOCK(CONCAT('pipefold_', 5379763768360090288), 31536000);

-- Keep other runs off out_typed.
DO GET_LOCK(CONCAT('pipefold_', 7935353863829091948), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CASE WHEN amount REGEXP '(?s-i)^[+-]?0*[0-9]{1,10}(?!.)'
        THEN CAST(amount AS SIGNED) BETWEEN -2147483648 AND 2147483647
        ELSE FALSE
      END THEN CAST(amount AS SIGNED)
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error'.
CREATE TEMPORARY TABLE pipefold_out_typed_error AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CASE WHEN amount REGEXP '(?s-i)^[+-]?0*[0-9]{1,10}(?!.)'
        THEN CAST(amount AS SIGNED) BETWEEN -2147483648 AND 2147483647
        ELSE FALSE
      END THEN CAST(amount AS SIGNED)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_typed'), (DATABASE(), 'out_typed_error'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_typed'), (DATABASE(), 'out_typed_error'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (n INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_typed_error (id INT, amount LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_typed_error'.
DELETE FROM out_typed_error;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM pipefold_out_typed;

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_out_typed_error;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_typed_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_typed;
DO RELEASE_LOCK(CONCAT('pipefold_', 7935353863829091948));
DO RELEASE_LOCK(CONCAT('pipefold_', 5379763768360090288));

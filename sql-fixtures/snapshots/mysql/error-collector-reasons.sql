-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_wide.
DO GET_LOCK(CONCAT('pipefold_', 822752357290328392), 31536000);

-- Keep other runs off out_rejected.
DO GET_LOCK(CONCAT('pipefold_', 5144657586515531349), 31536000);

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

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    CONVERT(k USING utf8mb4) COLLATE utf8mb4_0900_bin AS k,
    CONVERT(n USING utf8mb4) COLLATE utf8mb4_0900_bin AS n,
    CONVERT(v USING utf8mb4) COLLATE utf8mb4_0900_bin AS v
  FROM src
  WHERE k IS NOT NULL
),
wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM wide_rows
  WHERE n = 'x'
  GROUP BY k, n
)
SELECT
  ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('stage ''wide'' has different values for "', CONVERT(LEFT(n, 200) USING utf8mb4) COLLATE utf8mb4_0900_bin, '" where k is "', CONVERT(LEFT(k, 200) USING utf8mb4) COLLATE utf8mb4_0900_bin, '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest'''), LEFT(RAND(), 0))) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CASE WHEN n REGEXP '(?s-i)^[+-]?0*[0-9]{1,10}(?!.)'
        THEN CAST(n AS SIGNED) BETWEEN -2147483648 AND 2147483647
        ELSE FALSE
      END THEN CAST(n AS SIGNED)
    END AS n_int,
    CASE
      WHEN CONVERT(CONVERT(CAST(LOWER(
        CONVERT(CAST(CONVERT(v USING utf8mb4) AS BINARY) USING tis620)
      ) AS BINARY) USING utf8mb4) USING utf8mb4) COLLATE utf8mb4_0900_bin IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN CONVERT(CONVERT(CAST(LOWER(
        CONVERT(CAST(CONVERT(v USING utf8mb4) AS BINARY) USING tis620)
      ) AS BINARY) USING utf8mb4) USING utf8mb4) COLLATE utf8mb4_0900_bin IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    CONVERT(k USING utf8mb4) COLLATE utf8mb4_0900_bin AS k,
    CONVERT(n USING utf8mb4) COLLATE utf8mb4_0900_bin AS n,
    CONVERT(v USING utf8mb4) COLLATE utf8mb4_0900_bin AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT k, MAX(CASE WHEN n = 'x' THEN v END) AS x
FROM wide_rows
GROUP BY k;

-- Compute the rows of sink 'out_rejected'.
CREATE TEMPORARY TABLE pipefold_out_rejected AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CASE WHEN n REGEXP '(?s-i)^[+-]?0*[0-9]{1,10}(?!.)'
        THEN CAST(n AS SIGNED) BETWEEN -2147483648 AND 2147483647
        ELSE FALSE
      END THEN CAST(n AS SIGNED)
    END AS n_int,
    CASE
      WHEN CONVERT(CONVERT(CAST(LOWER(
        CONVERT(CAST(CONVERT(v USING utf8mb4) AS BINARY) USING tis620)
      ) AS BINARY) USING utf8mb4) USING utf8mb4) COLLATE utf8mb4_0900_bin IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN CONVERT(CONVERT(CAST(LOWER(
        CONVERT(CAST(CONVERT(v USING utf8mb4) AS BINARY) USING tis620)
      ) AS BINARY) USING utf8mb4) USING utf8mb4) COLLATE utf8mb4_0900_bin IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT
  k,
  n,
  v,
  CASE
    WHEN n IS NOT NULL AND n_int IS NULL
      THEN CONCAT('stage ''typed'' cannot convert field ''n'' to int: "', SUBSTRING(n, 1, 200), '"')
    ELSE CONCAT('stage ''typed'' cannot convert field ''v'' to boolean: "', SUBSTRING(v, 1, 200), '"')
  END AS why,
  CAST(1 AS SIGNED) AS code,
  'typed' AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS SIGNED) AS code,
  'wide' AS stage
FROM src
WHERE k IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_typed'), (DATABASE(), 'out_wide'), (DATABASE(), 'out_rejected'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_typed'), (DATABASE(), 'out_wide'), (DATABASE(), 'out_rejected'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (k LONGTEXT CHARSET utf8mb4, n INT, v BOOLEAN) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_wide (k LONGTEXT CHARSET utf8mb4, x LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_rejected (
  k LONGTEXT CHARSET utf8mb4,
  n LONGTEXT CHARSET utf8mb4,
  v LONGTEXT CHARSET utf8mb4,
  why LONGTEXT CHARSET utf8mb4,
  code INT,
  stage LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_rejected'.
DELETE FROM out_rejected;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (k, n, v)
SELECT k, n, v
FROM pipefold_out_typed;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (k, x)
SELECT k, x
FROM pipefold_out_wide;

-- Add the rows of sink 'out_rejected'.
INSERT INTO out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM pipefold_out_rejected;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_rejected;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_typed;
DO RELEASE_LOCK(CONCAT('pipefold_', 7935353863829091948));
DO RELEASE_LOCK(CONCAT('pipefold_', 5144657586515531349));
DO RELEASE_LOCK(CONCAT('pipefold_', 822752357290328392));

-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off good.
DO GET_LOCK(CONCAT('pipefold_', 1700738374863275184), 31536000);

-- Keep other runs off bad.
DO GET_LOCK(CONCAT('pipefold_', 7930717936928205835), 31536000);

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

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '(?s-i)^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})(?!.)') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS SIGNED) > DAY(LAST_DAY(CONCAT(LEFT(x, 8), '01'))) THEN FALSE
        ELSE TO_SECONDS(CAST(LEFT(REGEXP_SUBSTR(UPPER(x), '^.{11}[0-9:.]+'), 26) AS DATETIME(6)))
          - TIME_TO_SEC(SUBSTRING_INDEX(CONCAT(REGEXP_SUBSTR(REPLACE(UPPER(x), 'Z', '+00'), '-?[0-9:]+$'), ':00:00'), ':', 3))
          BETWEEN TO_SECONDS('0001-01-01') AND TO_SECONDS('9999-12-31 23:59:59')
      END THEN CAST(LEFT(REGEXP_SUBSTR(UPPER(x), '^.{11}[0-9:.]+'), 26) AS DATETIME(6))
        - INTERVAL TIME_TO_SEC(SUBSTRING_INDEX(CONCAT(REGEXP_SUBSTR(REPLACE(UPPER(x), 'Z', '+00'), '-?[0-9:]+$'), ':00:00'), ':', 3)) SECOND
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
    FROM JSON_TABLE(JSON_ARRAY(CONCAT('stage ''text'' cannot convert field ''x'' to string: ', CONVERT(x USING utf8mb4))), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
      JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
    WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0) AS message
FROM typed
WHERE x IS NOT NULL
  AND NOT CASE WHEN YEAR(x) * MONTH(x) * DAY(x) > 0 THEN DAY(x) <= DAY(LAST_DAY(x)) ELSE FALSE END;

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '(?s-i)^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})(?!.)') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS SIGNED) > DAY(LAST_DAY(CONCAT(LEFT(x, 8), '01'))) THEN FALSE
        ELSE TO_SECONDS(CAST(LEFT(REGEXP_SUBSTR(UPPER(x), '^.{11}[0-9:.]+'), 26) AS DATETIME(6)))
          - TIME_TO_SEC(SUBSTRING_INDEX(CONCAT(REGEXP_SUBSTR(REPLACE(UPPER(x), 'Z', '+00'), '-?[0-9:]+$'), ':00:00'), ':', 3))
          BETWEEN TO_SECONDS('0001-01-01') AND TO_SECONDS('9999-12-31 23:59:59')
      END THEN CAST(LEFT(REGEXP_SUBSTR(UPPER(x), '^.{11}[0-9:.]+'), 26) AS DATETIME(6))
        - INTERVAL TIME_TO_SEC(SUBSTRING_INDEX(CONCAT(REGEXP_SUBSTR(REPLACE(UPPER(x), 'Z', '+00'), '-?[0-9:]+$'), ':00:00'), ':', 3)) SECOND
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CASE
    WHEN CASE WHEN YEAR(x) * MONTH(x) * DAY(x) > 0 THEN DAY(x) <= DAY(LAST_DAY(x)) ELSE FALSE END
      THEN CONVERT(REPLACE(DATE_FORMAT(x, '%Y-%m-%dT%T.%fZ'), '.000000', '') USING utf8mb4)
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '(?s-i)^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})(?!.)') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS SIGNED) > DAY(LAST_DAY(CONCAT(LEFT(x, 8), '01'))) THEN FALSE
        ELSE TO_SECONDS(CAST(LEFT(REGEXP_SUBSTR(UPPER(x), '^.{11}[0-9:.]+'), 26) AS DATETIME(6)))
          - TIME_TO_SEC(SUBSTRING_INDEX(CONCAT(REGEXP_SUBSTR(REPLACE(UPPER(x), 'Z', '+00'), '-?[0-9:]+$'), ':00:00'), ':', 3))
          BETWEEN TO_SECONDS('0001-01-01') AND TO_SECONDS('9999-12-31 23:59:59')
      END THEN CAST(LEFT(REGEXP_SUBSTR(UPPER(x), '^.{11}[0-9:.]+'), 26) AS DATETIME(6))
        - INTERVAL TIME_TO_SEC(SUBSTRING_INDEX(CONCAT(REGEXP_SUBSTR(REPLACE(UPPER(x), 'Z', '+00'), '-?[0-9:]+$'), ':00:00'), ':', 3)) SECOND
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'good'), (DATABASE(), 'bad'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'good'), (DATABASE(), 'bad'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (x LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS bad (x LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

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

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_bad;
DROP TEMPORARY TABLE IF EXISTS pipefold_good;
DO RELEASE_LOCK(CONCAT('pipefold_', 7930717936928205835));
DO RELEASE_LOCK(CONCAT('pipefold_', 1700738374863275184));

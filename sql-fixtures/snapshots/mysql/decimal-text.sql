-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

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

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(CASE
      WHEN (CHAR_LENGTH(x) <= 1000 AND x REGEXP '(?s-i)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?(?!.)') IS NOT TRUE THEN NULL
      WHEN x NOT REGEXP '^[^eE]*[1-9]' THEN '0'
      WHEN CHAR_LENGTH(REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))
        - CHAR_LENGTH(REGEXP_REPLACE(x, '^[^.]*[.]?|[eE ].*', ''))
        + CAST(CONCAT(REGEXP_REPLACE(TRIM(x), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE)
        BETWEEN CHAR_LENGTH(TRIM(TRAILING '0' FROM REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))) - 2 AND 3
        THEN CONCAT(IF(LEFT(x, 1) = '-', '-.', '.'), TRIM(TRAILING '0' FROM REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', '')), 'e',
        CHAR_LENGTH(REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))
        - CHAR_LENGTH(REGEXP_REPLACE(x, '^[^.]*[.]?|[eE ].*', ''))
        + CAST(CONCAT(REGEXP_REPLACE(TRIM(x), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE))
    END AS DECIMAL(5, 2)) AS x_decimal
  FROM `stored`
)
SELECT CAST(CAST(x_decimal AS DECIMAL(5, 2)) AS CHAR CHARSET utf8mb4) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(CASE
      WHEN (CHAR_LENGTH(x) <= 1000 AND x REGEXP '(?s-i)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?(?!.)') IS NOT TRUE THEN NULL
      WHEN x NOT REGEXP '^[^eE]*[1-9]' THEN '0'
      WHEN CHAR_LENGTH(REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))
        - CHAR_LENGTH(REGEXP_REPLACE(x, '^[^.]*[.]?|[eE ].*', ''))
        + CAST(CONCAT(REGEXP_REPLACE(TRIM(x), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE)
        BETWEEN CHAR_LENGTH(TRIM(TRAILING '0' FROM REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))) - 2 AND 3
        THEN CONCAT(IF(LEFT(x, 1) = '-', '-.', '.'), TRIM(TRAILING '0' FROM REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', '')), 'e',
        CHAR_LENGTH(REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))
        - CHAR_LENGTH(REGEXP_REPLACE(x, '^[^.]*[.]?|[eE ].*', ''))
        + CAST(CONCAT(REGEXP_REPLACE(TRIM(x), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE))
    END AS DECIMAL(5, 2)) AS x_decimal
  FROM `stored`
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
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

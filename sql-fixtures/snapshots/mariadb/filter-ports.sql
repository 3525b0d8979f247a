-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

-- Keep other runs off out.
DO GET_LOCK(CONCAT('pipefold_', 5820457064979840211), 31536000);

-- Keep other runs off cheap.
DO GET_LOCK(CONCAT('pipefold_', 6206819431138082854), 31536000);

-- Keep other runs off closed.
DO GET_LOCK(CONCAT('pipefold_', 6502011634056116135), 31536000);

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

-- Compute the rows of sink 'closed'.
CREATE TEMPORARY TABLE pipefold_closed AS
SELECT status, total, qty
FROM orders
WHERE CASE
  WHEN CONVERT(status USING utf8mb4) COLLATE utf8mb4_nopad_bin IN ('new', 'paid') AND qty >= 0
    THEN 1
  ELSE 0
END = 0;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS DECIMAL(19)) DIV CAST(CASE WHEN total > -9223372036854775808 OR CAST(qty AS SIGNED) <> -1 THEN NULLIF(CAST(qty AS SIGNED), 0) END AS SIGNED) AS condition_quotient
  FROM orders
  WHERE CONVERT(status USING utf8mb4) COLLATE utf8mb4_nopad_bin IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100;

-- Compute the rows of sink 'cheap'.
CREATE TEMPORARY TABLE pipefold_cheap AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS DECIMAL(19)) DIV CAST(CASE WHEN total > -9223372036854775808 OR CAST(qty AS SIGNED) <> -1 THEN NULLIF(CAST(qty AS SIGNED), 0) END AS SIGNED) AS condition_quotient
  FROM orders
  WHERE CONVERT(status USING utf8mb4) COLLATE utf8mb4_nopad_bin IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS DECIMAL(19)) DIV CAST(CASE WHEN total > -9223372036854775808 OR CAST(qty AS SIGNED) <> -1 THEN NULLIF(CAST(qty AS SIGNED), 0) END AS SIGNED) AS condition_quotient
  FROM orders
  WHERE CONVERT(status USING utf8mb4) COLLATE utf8mb4_nopad_bin IN ('new', 'paid') AND qty >= 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'closed'), (DATABASE(), 'out'), (DATABASE(), 'cheap'), (DATABASE(), 'bad'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'closed'), (DATABASE(), 'out'), (DATABASE(), 'cheap'), (DATABASE(), 'bad'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS closed (status LONGTEXT CHARSET utf8mb4, total BIGINT, qty INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS `out` (status LONGTEXT CHARSET utf8mb4, total BIGINT, qty INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS cheap (status LONGTEXT CHARSET utf8mb4, total BIGINT, qty INT) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS bad (status LONGTEXT CHARSET utf8mb4, total BIGINT, qty INT) ENGINE = InnoDB;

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

-- Delete the old rows of sink 'cheap'.
DELETE FROM cheap;

-- Delete the old rows of sink 'out'.
DELETE FROM `out`;

-- Delete the old rows of sink 'closed'.
DELETE FROM closed;

-- Add the rows of sink 'closed'.
INSERT INTO closed (status, total, qty)
SELECT status, total, qty
FROM pipefold_closed;

-- Add the rows of sink 'out'.
INSERT INTO `out` (status, total, qty)
SELECT status, total, qty
FROM pipefold_out;

-- Add the rows of sink 'cheap'.
INSERT INTO cheap (status, total, qty)
SELECT status, total, qty
FROM pipefold_cheap;

-- Add the rows of sink 'bad'.
INSERT INTO bad (status, total, qty)
SELECT status, total, qty
FROM pipefold_bad;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_bad;
DROP TEMPORARY TABLE IF EXISTS pipefold_cheap;
DROP TEMPORARY TABLE IF EXISTS pipefold_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_closed;
DO RELEASE_LOCK(CONCAT('pipefold_', 7930717936928205835));
DO RELEASE_LOCK(CONCAT('pipefold_', 6502011634056116135));
DO RELEASE_LOCK(CONCAT('pipefold_', 6206819431138082854));
DO RELEASE_LOCK(CONCAT('pipefold_', 5820457064979840211));

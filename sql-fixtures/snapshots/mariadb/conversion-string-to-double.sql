-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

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
SET innodb_strict_mode = OFF, default_regex_flags = '';
SET max_sort_length = 65536, sort_buffer_size = 134217728;

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '(?s-i)^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *(?!.)') IS NOT TRUE THEN FALSE
        WHEN CHAR_LENGTH(x) < 39 AND x NOT REGEXP '[eE]' OR x NOT REGEXP '^[^eE]*[1-9]' THEN TRUE
        ELSE (CHAR_LENGTH(REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))
          - CHAR_LENGTH(REGEXP_REPLACE(x, '^[^.]*[.]?|[eE ].*', ''))
          + CAST(CONCAT(REGEXP_REPLACE(TRIM(x), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE),
          REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', '')) < (309, '179769313486231580793728971405303415079934132710037826936173778980444968292764750946649017977587207096330286416692887910946555547851940402630657488671505820681908902000708383676273854845817711531764475730270069855571366959622842914819860834936475292719074168444365510704342711559699508093042880177904174497792')
      END THEN CAST(CASE
        WHEN x REGEXP 'N|Inf' THEN GET_LOCK(RPAD(CONCAT('pipefold: ', CONCAT('this engine cannot hold ', TRIM(x))), 200), 0)
        WHEN CHAR_LENGTH(x) > 10000 AND x REGEXP '[eE][+-]?0*[1-9][0-9]{4}' THEN GET_LOCK(RPAD(CONCAT('pipefold: ', 'this engine cannot read so long a number'), 200), 0)
        WHEN x REGEXP '[eE][+-]?0*[1-9][0-9]{5}' THEN IF(TRIM(x) LIKE '-%', -0e0, 0e0)
        WHEN INSTR(REPLACE(x, '.', ''), '247032822920623') > 0 AND CAST(TRIM(x) AS DOUBLE) = 0
          THEN GET_LOCK(RPAD(CONCAT('pipefold: ', CONCAT('this engine cannot round to a double: ', x)), 200), 0)
        ELSE CAST(TRIM(x) AS DOUBLE)
      END AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '(?s-i)^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *(?!.)') IS NOT TRUE THEN FALSE
        WHEN CHAR_LENGTH(x) < 39 AND x NOT REGEXP '[eE]' OR x NOT REGEXP '^[^eE]*[1-9]' THEN TRUE
        ELSE (CHAR_LENGTH(REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', ''))
          - CHAR_LENGTH(REGEXP_REPLACE(x, '^[^.]*[.]?|[eE ].*', ''))
          + CAST(CONCAT(REGEXP_REPLACE(TRIM(x), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE),
          REGEXP_REPLACE(x, '^[^1-9eE]+|[. ]|[eE].*', '')) < (309, '179769313486231580793728971405303415079934132710037826936173778980444968292764750946649017977587207096330286416692887910946555547851940402630657488671505820681908902000708383676273854845817711531764475730270069855571366959622842914819860834936475292719074168444365510704342711559699508093042880177904174497792')
      END THEN CAST(CASE
        WHEN x REGEXP 'N|Inf' THEN GET_LOCK(RPAD(CONCAT('pipefold: ', CONCAT('this engine cannot hold ', TRIM(x))), 200), 0)
        WHEN CHAR_LENGTH(x) > 10000 AND x REGEXP '[eE][+-]?0*[1-9][0-9]{4}' THEN GET_LOCK(RPAD(CONCAT('pipefold: ', 'this engine cannot read so long a number'), 200), 0)
        WHEN x REGEXP '[eE][+-]?0*[1-9][0-9]{5}' THEN IF(TRIM(x) LIKE '-%', -0e0, 0e0)
        WHEN INSTR(REPLACE(x, '.', ''), '247032822920623') > 0 AND CAST(TRIM(x) AS DOUBLE) = 0
          THEN GET_LOCK(RPAD(CONCAT('pipefold: ', CONCAT('this engine cannot round to a double: ', x)), 200), 0)
        ELSE CAST(TRIM(x) AS DOUBLE)
      END AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_p'), (DATABASE(), 'out_p_error'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_p'), (DATABASE(), 'out_p_error'));

-- Fail if a column of the table would round its values.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY('sink ''out_p'' has a column that would round its values; compile with --url, which tests each value'), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
FROM (
  SELECT LOWER(COLUMN_NAME) AS column_name,
    COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, CASE DATA_TYPE WHEN 'float' THEN -2 WHEN 'double' THEN -1 WHEN 'date' THEN 0 END) AS digits
  FROM information_schema.COLUMNS
  WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = 'out_p'
) kept
WHERE digits <> -1 AND column_name IN ('x');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (was LONGTEXT CHARSET utf8mb4, x DOUBLE) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_p_error (was LONGTEXT CHARSET utf8mb4, x LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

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

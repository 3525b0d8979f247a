-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_wide.
DO GET_LOCK(CONCAT('pipefold_', 822752357290328392), 31536000);

-- Keep other runs off out_wide_error.
DO GET_LOCK(CONCAT('pipefold_', 5015193090444511029), 31536000);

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
    CONVERT(id USING utf8mb4) COLLATE utf8mb4_0900_bin AS id,
    CONVERT(attribute USING utf8mb4) COLLATE utf8mb4_0900_bin AS attribute,
    CONVERT(value USING utf8mb4) COLLATE utf8mb4_0900_bin AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address')
        THEN CONVERT('Address' USING utf8mb4) COLLATE utf8mb4_0900_bin
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN ('Firstname', 'Lastname', 'Address', 'Office Address')
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN ('Address', 'Office Address')
        THEN CONVERT('Address' USING utf8mb4) COLLATE utf8mb4_0900_bin
      ELSE wide_rows.attribute
    END
)
SELECT
  ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('stage ''wide'' has different values for "', CONVERT(LEFT(attribute, 200) USING utf8mb4) COLLATE utf8mb4_0900_bin, '" where id is "', CONVERT(LEFT(id, 200) USING utf8mb4) COLLATE utf8mb4_0900_bin, '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest'''), LEFT(RAND(), 0))) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    CONVERT(id USING utf8mb4) COLLATE utf8mb4_0900_bin AS id,
    CONVERT(attribute USING utf8mb4) COLLATE utf8mb4_0900_bin AS attribute,
    CONVERT(value USING utf8mb4) COLLATE utf8mb4_0900_bin AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'Firstname' THEN value END) AS `Firstname`,
  MAX(CASE WHEN attribute = 'Lastname' THEN value END) AS `Lastname`,
  MAX(CASE WHEN attribute IN ('Address', 'Office Address') THEN value END) AS `Office Address`
FROM wide_rows
GROUP BY id;

-- Compute the rows of sink 'out_wide_error'.
CREATE TEMPORARY TABLE pipefold_out_wide_error AS
SELECT id, attribute, value
FROM src
WHERE id IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_wide'), (DATABASE(), 'out_wide_error'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_wide'), (DATABASE(), 'out_wide_error'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_wide (
  id LONGTEXT CHARSET utf8mb4,
  `Firstname` LONGTEXT CHARSET utf8mb4,
  `Lastname` LONGTEXT CHARSET utf8mb4,
  `Office Address` LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_wide_error (
  id LONGTEXT CHARSET utf8mb4,
  attribute LONGTEXT CHARSET utf8mb4,
  value LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_wide_error'.
DELETE FROM out_wide_error;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, `Firstname`, `Lastname`, `Office Address`)
SELECT id, `Firstname`, `Lastname`, `Office Address`
FROM pipefold_out_wide;

-- Add the rows of sink 'out_wide_error'.
INSERT INTO out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM pipefold_out_wide_error;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide;
DO RELEASE_LOCK(CONCAT('pipefold_', 5015193090444511029));
DO RELEASE_LOCK(CONCAT('pipefold_', 822752357290328392));

-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off picks_out.
DO GET_LOCK(CONCAT('pipefold_', 2781035433766921000), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of sink 'picks_out'.
CREATE TEMPORARY TABLE pipefold_picks_out AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY CASE WHEN CONVERT(city USING utf8mb4) COLLATE utf8mb4_0900_bin IS NULL THEN 1 ELSE 0 END, CONVERT(city USING utf8mb4) COLLATE utf8mb4_0900_bin, CASE WHEN CONVERT(zip USING utf8mb4) COLLATE utf8mb4_0900_bin IS NULL THEN 1 ELSE 0 END, CONVERT(zip USING utf8mb4) COLLATE utf8mb4_0900_bin ROWS UNBOUNDED PRECEDING) AS place,
    CONVERT(city USING utf8mb4) COLLATE utf8mb4_0900_bin AS city,
    CONVERT(zip USING utf8mb4) COLLATE utf8mb4_0900_bin AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY CASE WHEN CONVERT(city USING utf8mb4) COLLATE utf8mb4_0900_bin IS NULL THEN 0 ELSE 1 END, CONVERT(city USING utf8mb4) COLLATE utf8mb4_0900_bin DESC, CASE WHEN CONVERT(zip USING utf8mb4) COLLATE utf8mb4_0900_bin IS NULL THEN 0 ELSE 1 END, CONVERT(zip USING utf8mb4) COLLATE utf8mb4_0900_bin DESC ROWS UNBOUNDED PRECEDING) AS place_from_end,
    CASE WHEN CONVERT(zip USING utf8mb4) COLLATE utf8mb4_0900_bin <> '' THEN zip END AS zips_part
  FROM src
)
SELECT
  g,
  MAX(CASE WHEN place = 1 THEN city END) AS city,
  MAX(CASE WHEN place = 1 THEN zip END) AS zip,
  MAX(CASE WHEN place_from_end = 1 THEN city END) AS last_city,
  MAX(CASE WHEN place_from_end = 1 THEN zip END) AS last_zip,
  COALESCE(CASE
    WHEN COUNT(zips_part) = 0 THEN NULL
    WHEN CHAR_LENGTH(GROUP_CONCAT(zips_part ORDER BY place SEPARATOR ', ')) = SUM(CHAR_LENGTH(zips_part) + 2) - 2
      THEN GROUP_CONCAT(zips_part ORDER BY place SEPARATOR ', ')
    WHEN UUID_TO_BIN(CONCAT('pipefold: ', CONCAT('a concat of ', COUNT(zips_part), ' strings exceeds group_concat_max_len'), LEFT(RAND(), 0))) IS NULL THEN NULL
  END, '') AS zips,
  MIN(zip) AS any_zip
FROM picks_rows
GROUP BY g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'picks_out'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'picks_out'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS picks_out (
  g INT,
  city LONGTEXT CHARSET utf8mb4,
  zip LONGTEXT CHARSET utf8mb4,
  last_city LONGTEXT CHARSET utf8mb4,
  last_zip LONGTEXT CHARSET utf8mb4,
  zips LONGTEXT CHARSET utf8mb4,
  any_zip LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM pipefold_picks_out;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_picks_out;
DO RELEASE_LOCK(CONCAT('pipefold_', 2781035433766921000));

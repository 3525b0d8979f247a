-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off totals_out.
DO GET_LOCK(CONCAT('pipefold_', 9174741162341685491), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of sink 'totals_out'.
CREATE TEMPORARY TABLE pipefold_totals_out AS
WITH totals_rows AS (
  SELECT
    CONVERT(g USING utf8mb4) COLLATE utf8mb4_0900_bin AS g,
    i,
    CASE WHEN i IS NULL THEN 1 END AS i_missing,
    b
  FROM src
)
SELECT
  g,
  COUNT(*) AS `rows`,
  COUNT(i) AS known,
  COUNT(i_missing) AS gaps,
  CAST(COUNT(DISTINCT i) AS SIGNED) AS kinds,
  CAST(SUM(i) AS SIGNED) AS i,
  CAST(SUM(i) AS DOUBLE) / CAST(COUNT(i) AS DOUBLE) AS mean,
  MIN(i) AS least,
  MAX(i) AS most,
  COALESCE(MIN(b), TRUE) AS every,
  COALESCE(MAX(b), FALSE) AS some
FROM totals_rows
GROUP BY g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'totals_out'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'totals_out'));

-- Fail if a column of the table would round its values.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', 'sink ''totals_out'' has a column that would round its values; compile with --url, which tests each value', LEFT(RAND(), 0)))
FROM (
  SELECT LOWER(COLUMN_NAME) AS column_name,
    COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, CASE DATA_TYPE WHEN 'float' THEN -2 WHEN 'double' THEN -1 WHEN 'date' THEN 0 END) AS digits
  FROM information_schema.COLUMNS
  WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = 'totals_out'
) kept
WHERE digits <> -1 AND column_name IN ('mean');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS totals_out (
  g LONGTEXT CHARSET utf8mb4,
  `rows` BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INT,
  i BIGINT,
  mean DOUBLE,
  least INT,
  most INT,
  every BOOLEAN,
  some BOOLEAN
) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, `rows`, known, gaps, kinds, i, mean, least, most, every, some)
SELECT g, `rows`, known, gaps, kinds, i, mean, least, most, every, some
FROM pipefold_totals_out;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_totals_out;
DO RELEASE_LOCK(CONCAT('pipefold_', 9174741162341685491));

-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_greatest.
DO GET_LOCK(CONCAT('pipefold_', 1038869605441032302), 31536000);

-- Keep other runs off out_latest.
DO GET_LOCK(CONCAT('pipefold_', 1834759517313793209), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of stage 'latest'.
CREATE TEMPORARY TABLE pipefold_latest_latest AS
WITH latest_rows AS (
  SELECT
    CONVERT(id USING utf8mb4) COLLATE utf8mb4_0900_bin AS id,
    CONVERT(attribute USING utf8mb4) COLLATE utf8mb4_0900_bin AS attribute,
    CONVERT(value USING utf8mb4) COLLATE utf8mb4_0900_bin AS value,
    seen
  FROM src
  WHERE id IS NOT NULL
),
latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY CASE WHEN seen IS NULL THEN 1 ELSE 0 END, seen DESC ROWS UNBOUNDED PRECEDING) AS place
  FROM latest_rows
)
SELECT id, attribute, value
FROM latest_ranked
WHERE place = 1;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT id, attribute, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM pipefold_latest_latest
  WHERE attribute IN ('A', 'B')
  GROUP BY id, attribute
)
SELECT
  ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('stage ''latest'' has different values for "', CONVERT(LEFT(attribute, 200) USING utf8mb4) COLLATE utf8mb4_0900_bin, '" where id is "', CONVERT(LEFT(id, 200) USING utf8mb4) COLLATE utf8mb4_0900_bin, '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie'), LEFT(RAND(), 0))) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE TEMPORARY TABLE pipefold_out_greatest AS
WITH greatest_rows AS (
  SELECT
    CONVERT(id USING utf8mb4) COLLATE utf8mb4_0900_bin AS id,
    CONVERT(attribute USING utf8mb4) COLLATE utf8mb4_0900_bin AS attribute,
    CONVERT(value USING utf8mb4) COLLATE utf8mb4_0900_bin AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS `A`,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS `B`
FROM greatest_rows
GROUP BY id;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_greatest'), (DATABASE(), 'out_latest'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_greatest'), (DATABASE(), 'out_latest'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_greatest (
  id LONGTEXT CHARSET utf8mb4,
  `A` LONGTEXT CHARSET utf8mb4,
  `B` LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_latest (
  id LONGTEXT CHARSET utf8mb4,
  `A` LONGTEXT CHARSET utf8mb4,
  `B` LONGTEXT CHARSET utf8mb4
) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_latest'.
DELETE FROM out_latest;

-- Delete the old rows of sink 'out_greatest'.
DELETE FROM out_greatest;

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, `A`, `B`)
SELECT id, `A`, `B`
FROM pipefold_out_greatest;

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, `A`, `B`)
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS `A`,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS `B`
FROM pipefold_latest_latest
GROUP BY id;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_greatest;
DROP TEMPORARY TABLE IF EXISTS pipefold_latest_latest;
DO RELEASE_LOCK(CONCAT('pipefold_', 1834759517313793209));
DO RELEASE_LOCK(CONCAT('pipefold_', 1038869605441032302));

-- Run it with mysql DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mysql.

-- Keep other runs off out_everyone.
DO GET_LOCK(CONCAT('pipefold_', 6212630337955395978), 31536000);

-- Keep other runs off out_located.
DO GET_LOCK(CONCAT('pipefold_', 8611734596794854919), 31536000);

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Compute the rows of sink 'out_located'.
CREATE TEMPORARY TABLE pipefold_out_located AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON CONVERT(orders.customer USING utf8mb4) COLLATE utf8mb4_0900_bin = CONVERT(customers.customer USING utf8mb4) COLLATE utf8mb4_0900_bin;

-- Compute the rows of sink 'out_everyone'.
CREATE TEMPORARY TABLE pipefold_out_everyone AS
WITH everyone_orders AS (
  SELECT id, customer, 1 AS present
  FROM orders
)
SELECT orders.id, customers.city
FROM everyone_orders orders
LEFT JOIN customers ON COALESCE(CONVERT(orders.customer USING utf8mb4) COLLATE utf8mb4_0900_bin, '-') = COALESCE(CONVERT(customers.customer USING utf8mb4) COLLATE utf8mb4_0900_bin, '-')
  AND (orders.customer IS NULL) = (customers.customer IS NULL)
UNION ALL
SELECT orders.id, customers.city
FROM customers
LEFT JOIN everyone_orders orders ON COALESCE(CONVERT(orders.customer USING utf8mb4) COLLATE utf8mb4_0900_bin, '-') = COALESCE(CONVERT(customers.customer USING utf8mb4) COLLATE utf8mb4_0900_bin, '-')
  AND (orders.customer IS NULL) = (customers.customer IS NULL)
WHERE orders.present IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT ST_LENGTH(ST_GEOMFROMTEXT('LINESTRING(0 0, 0 1)', 4326), CONCAT('pipefold: ', CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert'), LEFT(RAND(), 0)))
FROM information_schema.REFERENTIAL_CONSTRAINTS
WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
  AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ((DATABASE(), 'out_located'), (DATABASE(), 'out_everyone'))
  AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ((DATABASE(), 'out_located'), (DATABASE(), 'out_everyone'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_located (id INT, city LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS out_everyone (id INT, city LONGTEXT CHARSET utf8mb4) ENGINE = InnoDB;

SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;
START TRANSACTION;
SET NAMES utf8mb4;
SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF;
SET group_concat_max_len = 1073741824;
SET sql_mode = CONCAT(
  'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
  REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''));

-- Delete the old rows of sink 'out_everyone'.
DELETE FROM out_everyone;

-- Delete the old rows of sink 'out_located'.
DELETE FROM out_located;

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM pipefold_out_located;

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT id, city
FROM pipefold_out_everyone;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_out_everyone;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_located;
DO RELEASE_LOCK(CONCAT('pipefold_', 8611734596794854919));
DO RELEASE_LOCK(CONCAT('pipefold_', 6212630337955395978));

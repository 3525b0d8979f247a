-- Run it with mariadb DATABASE < FILE, which stops at the first error unless given --force.
-- Pipeline pipeline, for mariadb.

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
SET innodb_strict_mode = OFF, default_regex_flags = '';
SET max_sort_length = 65536, sort_buffer_size = 134217728;

-- Compute the rows of stage 'located'.
CREATE TEMPORARY TABLE pipefold_located_customers (INDEX (join_key)) AS
SELECT
  customer,
  city,
  LEFT(CONVERT(customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, 200) AS join_key
FROM customers;

-- Compute the rows of sink 'out_located'.
CREATE TEMPORARY TABLE pipefold_out_located AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN pipefold_located_customers customers ON LEFT(CONVERT(orders.customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, 200) = customers.join_key
  AND CONVERT(orders.customer USING utf8mb4) COLLATE utf8mb4_nopad_bin = CONVERT(customers.customer USING utf8mb4) COLLATE utf8mb4_nopad_bin;

-- Compute the rows of stage 'everyone'.
CREATE TEMPORARY TABLE pipefold_everyone_orders (INDEX (join_key, join_key_2)) AS
SELECT
  id,
  customer,
  LEFT(COALESCE(CONVERT(customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, '-'), 200) AS join_key,
  customer IS NULL AS join_key_2,
  1 AS present
FROM orders;

-- Compute the rows of stage 'everyone'.
CREATE TEMPORARY TABLE pipefold_everyone_customers (INDEX (join_key, join_key_2)) AS
SELECT
  customer,
  city,
  LEFT(COALESCE(CONVERT(customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, '-'), 200) AS join_key,
  customer IS NULL AS join_key_2
FROM customers;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT IF(RAND() < 1, (SELECT GET_LOCK(RPAD(CONCAT('pipefold: ', message), 200), 0)
  FROM JSON_TABLE(JSON_ARRAY(CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')), '$[0]' COLUMNS (message TEXT CHARSET utf8mb4 PATH '$')) failure,
    JSON_TABLE('[1,36,71,106,141,176,211,246,281,316,351,386,421,456]', '$[*]' COLUMNS (part INT PATH '$')) parts
  WHERE CONCAT('pipefold: ', SUBSTRING(message, part)) + part = 456), 0)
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
SET innodb_strict_mode = OFF, default_regex_flags = '';
SET max_sort_length = 65536, sort_buffer_size = 134217728;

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
SELECT orders.id, customers.city
FROM pipefold_everyone_orders orders
LEFT JOIN pipefold_everyone_customers customers ON orders.join_key = customers.join_key
  AND COALESCE(CONVERT(orders.customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, '-') = COALESCE(CONVERT(customers.customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, '-')
  AND orders.join_key_2 = customers.join_key_2
UNION ALL
SELECT orders.id, customers.city
FROM pipefold_everyone_customers customers
LEFT JOIN pipefold_everyone_orders orders ON orders.join_key = customers.join_key
  AND COALESCE(CONVERT(orders.customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, '-') = COALESCE(CONVERT(customers.customer USING utf8mb4) COLLATE utf8mb4_nopad_bin, '-')
  AND orders.join_key_2 = customers.join_key_2
WHERE orders.present IS NULL;

COMMIT;

DROP TEMPORARY TABLE IF EXISTS pipefold_everyone_customers;
DROP TEMPORARY TABLE IF EXISTS pipefold_everyone_orders;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_located;
DROP TEMPORARY TABLE IF EXISTS pipefold_located_customers;
DO RELEASE_LOCK(CONCAT('pipefold_', 8611734596794854919));
DO RELEASE_LOCK(CONCAT('pipefold_', 6212630337955395978));

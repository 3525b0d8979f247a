-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_located'.
CREATE TABLE IDENTIFIER('pipefold_out_located' || pipefold_run) AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON orders.customer COLLATE UTF8_BINARY = customers.customer COLLATE UTF8_BINARY;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_located AS SELECT * FROM IDENTIFIER('pipefold_out_located' || pipefold_run);

-- Compute the rows of sink 'out_everyone'.
CREATE TABLE IDENTIFIER('pipefold_out_everyone' || pipefold_run) AS
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON orders.customer COLLATE UTF8_BINARY IS NOT DISTINCT FROM customers.customer COLLATE UTF8_BINARY;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_everyone AS SELECT * FROM IDENTIFIER('pipefold_out_everyone' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_located (id INT, city STRING);

CREATE TABLE IF NOT EXISTS out_everyone (id INT, city STRING);

-- Replace the rows of sink 'out_located'.
INSERT OVERWRITE out_located (id, city)
SELECT id, city
FROM pipefold_out_located;

-- Replace the rows of sink 'out_everyone'.
INSERT OVERWRITE out_everyone (id, city)
SELECT id, city
FROM pipefold_out_everyone;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_everyone' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_located' || pipefold_run);

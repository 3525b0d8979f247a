-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'replaced'.
CREATE TABLE IDENTIFIER('pipefold_replaced' || pipefold_run) AS
SELECT n
FROM numbers;
CREATE OR REPLACE TEMPORARY VIEW pipefold_replaced AS SELECT * FROM IDENTIFIER('pipefold_replaced' || pipefold_run);

-- Compute the rows of sink 'appended'.
CREATE TABLE IDENTIFIER('pipefold_appended' || pipefold_run) AS
SELECT n
FROM numbers;
CREATE OR REPLACE TEMPORARY VIEW pipefold_appended AS SELECT * FROM IDENTIFIER('pipefold_appended' || pipefold_run);

-- Compute the rows of sink 'made'.
CREATE TABLE IDENTIFIER('pipefold_made' || pipefold_run) AS
SELECT n
FROM numbers;
CREATE OR REPLACE TEMPORARY VIEW pipefold_made AS SELECT * FROM IDENTIFIER('pipefold_made' || pipefold_run);

-- Compute the rows of sink 'begun'.
CREATE TABLE IDENTIFIER('pipefold_begun' || pipefold_run) AS
SELECT n
FROM numbers;
CREATE OR REPLACE TEMPORARY VIEW pipefold_begun AS SELECT * FROM IDENTIFIER('pipefold_begun' || pipefold_run);

CREATE TABLE IF NOT EXISTS replaced (n INT);

CREATE TABLE IF NOT EXISTS appended (n INT);

CREATE TABLE IF NOT EXISTS made (n INT);

CREATE TABLE IF NOT EXISTS begun (n INT);

-- Replace the rows of sink 'replaced'.
INSERT OVERWRITE replaced (n)
SELECT n
FROM pipefold_replaced;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM pipefold_appended;

-- Replace the rows of sink 'made'.
INSERT OVERWRITE made (n)
SELECT n
FROM pipefold_made;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM pipefold_begun;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_begun' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_made' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_appended' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_replaced' || pipefold_run);

-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'in_all'.
CREATE TABLE IDENTIFIER('pipefold_in_all' || pipefold_run) AS
SELECT s COLLATE UTF8_BINARY AS s, n
FROM big
INTERSECT
SELECT s COLLATE UTF8_BINARY AS s, n
FROM bigger
INTERSECT
SELECT s COLLATE UTF8_BINARY AS s, n
FROM small;
CREATE OR REPLACE TEMPORARY VIEW pipefold_in_all AS SELECT * FROM IDENTIFIER('pipefold_in_all' || pipefold_run);

-- Compute the rows of sink 'in_two'.
CREATE TABLE IDENTIFIER('pipefold_in_two' || pipefold_run) AS
SELECT s COLLATE UTF8_BINARY AS s, n
FROM big
INTERSECT
SELECT s COLLATE UTF8_BINARY AS s, n
FROM small;
CREATE OR REPLACE TEMPORARY VIEW pipefold_in_two AS SELECT * FROM IDENTIFIER('pipefold_in_two' || pipefold_run);

CREATE TABLE IF NOT EXISTS in_all (s STRING, n INT);

CREATE TABLE IF NOT EXISTS in_two (s STRING, n INT);

-- Replace the rows of sink 'in_all'.
INSERT OVERWRITE in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Replace the rows of sink 'in_two'.
INSERT OVERWRITE in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_in_two' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_in_all' || pipefold_run);

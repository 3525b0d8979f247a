-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of source 'src'.
CREATE TABLE IDENTIFIER('pipefold_src' || pipefold_run) AS
SELECT n
FROM src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_src AS SELECT * FROM IDENTIFIER('pipefold_src' || pipefold_run);

-- Compute the rows of stage 'text'.
CREATE TABLE IDENTIFIER('pipefold_text' || pipefold_run) AS
-- text: Numbers as text
SELECT CAST(n AS STRING) AS n
FROM pipefold_src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_text AS SELECT * FROM IDENTIFIER('pipefold_text' || pipefold_run);

-- Compute the rows of sink 'out_text'.
CREATE TABLE IDENTIFIER('pipefold_out_text' || pipefold_run) AS
SELECT n
FROM pipefold_text;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_text AS SELECT * FROM IDENTIFIER('pipefold_out_text' || pipefold_run);

-- Compute the rows of sink 'out_twice'.
CREATE TABLE IDENTIFIER('pipefold_out_twice' || pipefold_run) AS
SELECT n
FROM pipefold_text
UNION ALL
SELECT n
FROM pipefold_text;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_twice AS SELECT * FROM IDENTIFIER('pipefold_out_twice' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_text (n STRING);

CREATE TABLE IF NOT EXISTS out_twice (n STRING);

-- Replace the rows of sink 'out_text'.
INSERT OVERWRITE out_text (n)
SELECT n
FROM pipefold_out_text;

-- Replace the rows of sink 'out_twice'.
INSERT OVERWRITE out_twice (n)
SELECT n
FROM pipefold_out_twice;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_twice' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_text' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_text' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_src' || pipefold_run);

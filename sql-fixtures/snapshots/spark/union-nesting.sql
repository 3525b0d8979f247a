-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_i'.
CREATE TABLE IDENTIFIER('pipefold_out_i' || pipefold_run) AS
WITH u AS (
  SELECT n
  FROM one
  UNION ALL
  SELECT n
  FROM two
)
SELECT n
FROM u
INTERSECT
SELECT n
FROM two;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_i AS SELECT * FROM IDENTIFIER('pipefold_out_i' || pipefold_run);

-- Compute the rows of sink 'out_outer'.
CREATE TABLE IDENTIFIER('pipefold_out_outer' || pipefold_run) AS
WITH `inner` AS (
  SELECT n
  FROM both_
  EXCEPT
  SELECT n
  FROM two
)
SELECT n
FROM both_
EXCEPT
SELECT n
FROM `inner`;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_outer AS SELECT * FROM IDENTIFIER('pipefold_out_outer' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_i (n INT);

CREATE TABLE IF NOT EXISTS out_outer (n INT);

-- Replace the rows of sink 'out_i'.
INSERT OVERWRITE out_i (n)
SELECT n
FROM pipefold_out_i;

-- Replace the rows of sink 'out_outer'.
INSERT OVERWRITE out_outer (n)
SELECT n
FROM pipefold_out_outer;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_outer' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_i' || pipefold_run);

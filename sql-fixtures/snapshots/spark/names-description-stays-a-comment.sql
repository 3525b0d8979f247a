-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_p'.
CREATE TABLE IDENTIFIER('pipefold_out_p' || pipefold_run) AS
-- p: */ it's ? ;
-- SELECT 1/0;
-- \q /* \ .
SELECT CAST(n AS BIGINT) AS n
FROM src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_p AS SELECT * FROM IDENTIFIER('pipefold_out_p' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_p (n BIGINT);

-- Replace the rows of sink 'out_p'.
INSERT OVERWRITE out_p (n)
SELECT n
FROM pipefold_out_p;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_p' || pipefold_run);

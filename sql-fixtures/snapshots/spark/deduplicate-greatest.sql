-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'kept_out'.
CREATE TABLE IDENTIFIER('pipefold_kept_out' || pipefold_run) AS
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY g COLLATE UTF8_BINARY ORDER BY i DESC NULLS LAST, s COLLATE UTF8_BINARY NULLS LAST) AS place
  FROM src
)
SELECT g, i, s
FROM kept_ranked
WHERE place = 1;
CREATE OR REPLACE TEMPORARY VIEW pipefold_kept_out AS SELECT * FROM IDENTIFIER('pipefold_kept_out' || pipefold_run);

CREATE TABLE IF NOT EXISTS kept_out (g STRING, i INT, s STRING);

-- Replace the rows of sink 'kept_out'.
INSERT OVERWRITE kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_kept_out;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_kept_out' || pipefold_run);

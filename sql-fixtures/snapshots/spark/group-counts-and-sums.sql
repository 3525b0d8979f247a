-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'totals_out'.
CREATE TABLE IDENTIFIER('pipefold_totals_out' || pipefold_run) AS
WITH totals_rows AS (
  SELECT g COLLATE UTF8_BINARY AS g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
  FROM src
)
SELECT
  g,
  COUNT(*) AS rows,
  COUNT(i) AS known,
  COUNT(i_missing) AS gaps,
  CAST(COUNT(DISTINCT i) AS INT) AS kinds,
  CAST(SUM(i) AS BIGINT) AS i,
  CAST(SUM(i) AS DOUBLE) / CAST(COUNT(i) AS DOUBLE) AS mean,
  MIN(i) AS least,
  MAX(i) AS most,
  COALESCE(MIN(b), TRUE) AS every,
  COALESCE(MAX(b), FALSE) AS `some`
FROM totals_rows
GROUP BY g;
CREATE OR REPLACE TEMPORARY VIEW pipefold_totals_out AS SELECT * FROM IDENTIFIER('pipefold_totals_out' || pipefold_run);

CREATE TABLE IF NOT EXISTS totals_out (
  g STRING,
  rows BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INT,
  i BIGINT,
  mean DOUBLE,
  least INT,
  most INT,
  every BOOLEAN,
  `some` BOOLEAN
);

-- Replace the rows of sink 'totals_out'.
INSERT OVERWRITE totals_out (g, rows, known, gaps, kinds, i, mean, least, most, every, `some`)
SELECT g, rows, known, gaps, kinds, i, mean, least, most, every, `some`
FROM pipefold_totals_out;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_totals_out' || pipefold_run);

-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_p'.
CREATE TABLE IDENTIFIER('pipefold_out_p' || pipefold_run) AS
SELECT
  id,
  CASE WHEN ABS(x) >= 1e7
    THEN REGEXP_REPLACE(CASE x
      WHEN CAST(FORMAT_STRING('%.14e', x) AS DOUBLE) THEN FORMAT_STRING('%.14e', x)
          WHEN CAST(FORMAT_STRING('%.15e', x) AS DOUBLE) THEN FORMAT_STRING('%.15e', x)
          ELSE CAST(x AS STRING)
    END, '([.][0-9]+?)0*e[+]0*', '$1E')
    ELSE CAST(x AS STRING)
  END AS x
FROM src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_p AS SELECT * FROM IDENTIFIER('pipefold_out_p' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_p (id INT, x STRING);

-- Replace the rows of sink 'out_p'.
INSERT OVERWRITE out_p (id, x)
SELECT id, x
FROM pipefold_out_p;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_p' || pipefold_run);

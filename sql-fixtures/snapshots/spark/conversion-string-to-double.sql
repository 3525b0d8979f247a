-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_p'.
CREATE TABLE IDENTIFIER('pipefold_out_p' || pipefold_run) AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *\\z')
        AND (ABS(TRY_CAST(x AS DOUBLE)) <> DOUBLE('Infinity') OR x COLLATE UTF8_BINARY LIKE '%Infinity%') THEN TRY_CAST(x AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_p AS SELECT * FROM IDENTIFIER('pipefold_out_p' || pipefold_run);

-- Compute the rows of sink 'out_p_error'.
CREATE TABLE IDENTIFIER('pipefold_out_p_error' || pipefold_run) AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *\\z')
        AND (ABS(TRY_CAST(x AS DOUBLE)) <> DOUBLE('Infinity') OR x COLLATE UTF8_BINARY LIKE '%Infinity%') THEN TRY_CAST(x AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_p_error AS SELECT * FROM IDENTIFIER('pipefold_out_p_error' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_p (was STRING, x DOUBLE);

CREATE TABLE IF NOT EXISTS out_p_error (was STRING, x STRING);

-- Replace the rows of sink 'out_p'.
INSERT OVERWRITE out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Replace the rows of sink 'out_p_error'.
INSERT OVERWRITE out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_p_error' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_p' || pipefold_run);

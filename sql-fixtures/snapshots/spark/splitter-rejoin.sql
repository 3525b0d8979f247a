-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('source \'src\' has a value in field \'x\' that fits no declared branch: its tag is "') || LEFT(x__tag COLLATE UTF8_BINARY, 200) || '"') AS INT) AS message
FROM src
WHERE x__tag COLLATE UTF8_BINARY NOT IN ('int', 'string');

-- Compute the rows of sink 'out_merged'.
CREATE TABLE IDENTIFIER('pipefold_out_merged' || pipefold_run) AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN REGEXP_LIKE(x__string COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(x__string AS BIGINT) IS NOT NULL
        THEN TRY_CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE x__tag COLLATE UTF8_BINARY = 'string' AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS BIGINT) AS x
FROM src
WHERE x__tag COLLATE UTF8_BINARY = 'int' AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_merged AS SELECT * FROM IDENTIFIER('pipefold_out_merged' || pipefold_run);

-- Compute the rows of sink 'out_texts_error'.
CREATE TABLE IDENTIFIER('pipefold_out_texts_error' || pipefold_run) AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN REGEXP_LIKE(x__string COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(x__string AS BIGINT) IS NOT NULL
        THEN TRY_CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE x__tag COLLATE UTF8_BINARY = 'string' AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_texts_error AS SELECT * FROM IDENTIFIER('pipefold_out_texts_error' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_merged (id INT, x BIGINT);

CREATE TABLE IF NOT EXISTS out_texts_error (id INT, x STRING);

-- Replace the rows of sink 'out_merged'.
INSERT OVERWRITE out_merged (id, x)
SELECT id, x
FROM pipefold_out_merged;

-- Replace the rows of sink 'out_texts_error'.
INSERT OVERWRITE out_texts_error (id, x)
SELECT id, x
FROM pipefold_out_texts_error;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_texts_error' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_merged' || pipefold_run);

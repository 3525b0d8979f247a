-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_src'.
CREATE TABLE IDENTIFIER('pipefold_out_src' || pipefold_run) AS
SELECT
  id,
  CASE
    WHEN x__tag COLLATE UTF8_BINARY = 'int' AND x__int IS NOT NULL THEN 'int'
    WHEN x__tag COLLATE UTF8_BINARY = 'string' AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN x__tag COLLATE UTF8_BINARY = 'int' THEN x__int END AS x__int,
  CASE WHEN x__tag COLLATE UTF8_BINARY = 'string' THEN x__string END AS x__string
FROM things
WHERE x__tag IS NULL OR x__tag COLLATE UTF8_BINARY IN ('int', 'string');
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_src AS SELECT * FROM IDENTIFIER('pipefold_out_src' || pipefold_run);

-- Compute the rows of sink 'out_src_error'.
CREATE TABLE IDENTIFIER('pipefold_out_src_error' || pipefold_run) AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE x__tag COLLATE UTF8_BINARY NOT IN ('int', 'string');
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_src_error AS SELECT * FROM IDENTIFIER('pipefold_out_src_error' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_src (id INT, x__tag STRING, x__int INT, x__string STRING);

CREATE TABLE IF NOT EXISTS out_src_error (id INT, x__tag STRING, x__int INT, x__string STRING);

-- Replace the rows of sink 'out_src'.
INSERT OVERWRITE out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Replace the rows of sink 'out_src_error'.
INSERT OVERWRITE out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_src_error' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_src' || pipefold_run);

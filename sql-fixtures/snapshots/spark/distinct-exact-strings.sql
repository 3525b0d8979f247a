-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'keys_out'.
CREATE TABLE IDENTIFIER('pipefold_keys_out' || pipefold_run) AS
SELECT DISTINCT k COLLATE UTF8_BINARY AS k
FROM words;
CREATE OR REPLACE TEMPORARY VIEW pipefold_keys_out AS SELECT * FROM IDENTIFIER('pipefold_keys_out' || pipefold_run);

CREATE TABLE IF NOT EXISTS keys_out (k STRING);

-- Replace the rows of sink 'keys_out'.
INSERT OVERWRITE keys_out (k)
SELECT k
FROM pipefold_keys_out;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_keys_out' || pipefold_run);

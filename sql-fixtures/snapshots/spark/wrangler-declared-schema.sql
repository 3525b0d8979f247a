-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out'.
CREATE TABLE IDENTIFIER('pipefold_out' || pipefold_run) AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS `QTY_long`,
    CASE WHEN qty IS NULL THEN '0' END AS `QTY_2`,
    CASE
      WHEN REGEXP_LIKE(id COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(id AS INT) IS NOT NULL
        THEN TRY_CAST(id AS INT)
    END AS id_int,
    CAST(code AS STRING) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    `QTY_long`,
    `QTY_2`,
    id_int,
    CASE
      WHEN REGEXP_LIKE(`QTY_2` COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(`QTY_2` AS BIGINT) IS NOT NULL
        THEN TRY_CAST(`QTY_2` AS BIGINT)
    END AS `QTY_long0`,
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE(`QTY_long`, `QTY_long0`) AS `QTY`,
  id_int AS id,
  code1 AS code,
  CAST(NULL AS STRING) AS note
FROM w_values_2
WHERE (`QTY_long0` IS NOT NULL
    OR `QTY_2` IS NULL
    OR CAST(LENGTH(TRIM(LEADING ' \u0009\u000D\u000A' FROM `QTY_2` COLLATE UTF8_BINARY)) AS BIGINT) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR CAST(LENGTH(TRIM(LEADING ' \u0009\u000D\u000A' FROM id COLLATE UTF8_BINARY)) AS BIGINT) = 0)
  AND id_int IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out AS SELECT * FROM IDENTIFIER('pipefold_out' || pipefold_run);

CREATE TABLE IF NOT EXISTS out (`QTY` BIGINT, id INT, code STRING, note STRING);

-- Replace the rows of sink 'out'.
INSERT OVERWRITE out (`QTY`, id, code, note)
SELECT `QTY`, id, code, note
FROM pipefold_out;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out' || pipefold_run);

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out'.
CREATE TEMP TABLE pipefold_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS INT64) AS `QTY_long`,
    CASE WHEN qty IS NULL THEN '0' END AS `QTY_2`,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(id, ''), '^[+-]?[0-9]+$')
        AND SAFE_CAST(id AS INT64) IS NOT NULL
        AND SAFE_CAST(id AS INT64) BETWEEN -2147483648 AND 2147483647 THEN CAST(id AS INT64)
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
      WHEN REGEXP_CONTAINS(COLLATE(`QTY_2`, ''), '^[+-]?[0-9]+$')
        AND SAFE_CAST(`QTY_2` AS INT64) IS NOT NULL THEN CAST(`QTY_2` AS INT64)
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
    OR LENGTH(LTRIM(COLLATE(`QTY_2`, ''), ' \u0009\u000d\u000a')) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR LENGTH(LTRIM(COLLATE(id, ''), ' \u0009\u000d\u000a')) = 0)
  AND id_int IS NOT NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out (`QTY` INT64, id INT64, code STRING, note STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out'.
DELETE FROM out WHERE TRUE;

-- Add the rows of sink 'out'.
INSERT INTO out (`QTY`, id, code, note)
SELECT `QTY`, id, code, note
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out;

-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS "QTY_long",
    CASE WHEN qty IS NULL THEN '0' END AS qty_2,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(id, ''), '[+-]?0*[0-9]{1,10}') THEN id ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(id AS INTEGER)
    END AS id_int,
    CAST(code AS VARCHAR) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    "QTY_long",
    qty_2,
    id_int,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(qty_2, ''), '[+-]?0*[0-9]{1,19}') THEN qty_2 ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(qty_2 AS BIGINT)
    END AS "QTY_long0",
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE("QTY_long", "QTY_long0") AS qty,
  id_int AS id,
  code1 AS code,
  CAST(NULL AS VARCHAR) AS note
FROM w_values_2
WHERE ("QTY_long0" IS NOT NULL
    OR qty_2 IS NULL
    OR LENGTH(LTRIM(COLLATE(qty_2, ''), (' ' || CHR(9) || CHR(13) || CHR(10)))) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR LENGTH(LTRIM(COLLATE(id, ''), (' ' || CHR(9) || CHR(13) || CHR(10)))) = 0)
  AND id_int IS NOT NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out (qty BIGINT, id INTEGER, code VARCHAR, note VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out'.
DELETE FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (qty, id, code, note)
SELECT qty, id, code, note
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_out;

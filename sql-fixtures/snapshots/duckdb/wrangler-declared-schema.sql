-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS "QTY_long",
    CASE WHEN qty IS NULL THEN '0' END AS "QTY_2",
    CASE
      WHEN CASE
        WHEN ENCODE(TRY_CAST(id AS INTEGER)::VARCHAR) = ENCODE(id) THEN TRUE
        ELSE TRY_CAST(id AS INTEGER) IS NOT NULL AND REGEXP_FULL_MATCH(id, '[+-]?[0-9]+')
      END THEN CAST(id AS INTEGER)
    END AS id_int,
    CAST(code AS VARCHAR) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    "QTY_long",
    "QTY_2",
    id_int,
    CASE
      WHEN CASE
        WHEN ENCODE(TRY_CAST("QTY_2" AS BIGINT)::VARCHAR) = ENCODE("QTY_2") THEN TRUE
        ELSE TRY_CAST("QTY_2" AS BIGINT) IS NOT NULL AND REGEXP_FULL_MATCH("QTY_2", '[+-]?[0-9]+')
      END THEN CAST("QTY_2" AS BIGINT)
    END AS "QTY_long0",
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE("QTY_long", "QTY_long0") AS "QTY",
  id_int AS id,
  code1 AS code,
  CAST(NULL AS VARCHAR) AS note
FROM w_values_2
WHERE ("QTY_long0" IS NOT NULL
    OR "QTY_2" IS NULL
    OR LENGTH(LTRIM("QTY_2", CONCAT(' ', CHR(9), CHR(13), CHR(10)))) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR LENGTH(LTRIM(id, CONCAT(' ', CHR(9), CHR(13), CHR(10)))) = 0)
  AND id_int IS NOT NULL;

CREATE TABLE IF NOT EXISTS out ("QTY" BIGINT, id INTEGER, code VARCHAR, note VARCHAR);

-- Delete the old rows of sink 'out'.
DELETE FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out ("QTY", id, code, note)
SELECT "QTY", id, code, note
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out;

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_b0e4aff3_1_work_out;

-- Compute the rows of sink 'out'.
CREATE TABLE pipefold_b0e4aff3_1_work_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS "QTY_long",
    CASE WHEN qty IS NULL THEN '0' END AS "QTY_2",
    CASE
      WHEN REGEXP_LIKE(id, '^[+-]?[0-9]+\z') AND TRY_CAST(id AS INTEGER) IS NOT NULL
        THEN CAST(id AS INTEGER)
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
      WHEN REGEXP_LIKE("QTY_2", '^[+-]?[0-9]+\z') AND TRY_CAST("QTY_2" AS BIGINT) IS NOT NULL
        THEN CAST("QTY_2" AS BIGINT)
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
    OR LENGTH(LTRIM("QTY_2", U&' \0009\000D\000A')) = 0)
  AND (id_int IS NOT NULL OR id IS NULL OR LENGTH(LTRIM(id, U&' \0009\000D\000A')) = 0)
  AND id_int IS NOT NULL;

CREATE TABLE IF NOT EXISTS out ("QTY" BIGINT, id INTEGER, code VARCHAR, note VARCHAR);
CREATE TABLE pipefold_b0e4aff3_1_new_out (LIKE out INCLUDING PROPERTIES);

-- Add the rows of sink 'out'.
INSERT INTO pipefold_b0e4aff3_1_new_out ("QTY", id, code, note)
SELECT "QTY", id, code, note
FROM pipefold_b0e4aff3_1_work_out;

ALTER TABLE out RENAME TO pipefold_b0e4aff3_1_old_out;
ALTER TABLE pipefold_b0e4aff3_1_new_out RENAME TO out;

DROP TABLE IF EXISTS pipefold_b0e4aff3_1_old_out;
DROP TABLE IF EXISTS pipefold_b0e4aff3_1_new_out;
DROP TABLE IF EXISTS pipefold_b0e4aff3_1_work_out;

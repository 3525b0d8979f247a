-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out ENGINE = MergeTree ORDER BY () AS
WITH w_values_1 AS (
  SELECT
    src.id,
    CAST(src.qty AS Nullable(Int64)) AS "QTY_long",
    CASE WHEN src.qty IS NULL THEN '0' END AS "QTY",
    CASE
      WHEN match(src.id, '^[+-]?[0-9]+$') AND CAST(src.id AS Nullable(Int32)) IS NOT NULL
        THEN CAST(src.id AS Nullable(Int32))
    END AS id_int,
    toString(src.code) AS code_string,
    CASE WHEN src.code IS NULL THEN 'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    w_values_1.id,
    w_values_1."QTY_long",
    w_values_1."QTY",
    w_values_1.id_int,
    CASE
      WHEN match(w_values_1."QTY", '^[+-]?[0-9]+$') AND CAST(w_values_1."QTY" AS Nullable(Int64)) IS NOT NULL
        THEN CAST(w_values_1."QTY" AS Nullable(Int64))
    END AS "QTY_long0",
    COALESCE(w_values_1.code_string, w_values_1.code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE(w_values_2."QTY_long", w_values_2."QTY_long0") AS "QTY",
  w_values_2.id_int AS id,
  w_values_2.code1 AS code,
  CAST(NULL AS Nullable(String)) AS note
FROM w_values_2
WHERE (w_values_2."QTY_long0" IS NOT NULL
    OR w_values_2."QTY" IS NULL
    OR LENGTH(replaceRegexpOne(w_values_2."QTY", '^[' || regexpQuoteMeta(' \x09\x0D\x0A') || ']+', '')) = 0)
  AND (w_values_2.id_int IS NOT NULL
    OR w_values_2.id IS NULL
    OR LENGTH(replaceRegexpOne(w_values_2.id, '^[' || regexpQuoteMeta(' \x09\x0D\x0A') || ']+', '')) = 0)
  AND w_values_2.id_int IS NOT NULL;

CREATE TABLE IF NOT EXISTS out (
  "QTY" Nullable(Int64),
  id Nullable(Int32),
  code Nullable(String),
  note Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out'.
CREATE TABLE pipefold_b0e4aff3_1_spare_out AS out;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_b0e4aff3_1_spare_out;
INSERT INTO pipefold_b0e4aff3_1_spare_out ("QTY", id, code, note)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out."QTY", pipefold_out.id, pipefold_out.code, pipefold_out.note
FROM pipefold_out;
EXCHANGE TABLES pipefold_b0e4aff3_1_spare_out AND out;

DROP TABLE IF EXISTS pipefold_b0e4aff3_1_spare_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_out;

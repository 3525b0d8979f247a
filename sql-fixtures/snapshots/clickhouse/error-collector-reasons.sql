-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT src.k, src.n, src.v
  FROM src
  WHERE src.k IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.k,
    wide_rows.n,
    MIN(wide_rows.v) AS least_value,
    MAX(wide_rows.v) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.n = 'x'
  GROUP BY wide_rows.k, wide_rows.n
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''wide'' has different values for "' || leftUTF8(wide_ranges.n, 200) || '" where k is "' || leftUTF8(wide_ranges.k, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''', '') || randomString(0), '!')) AS message
FROM wide_ranges
WHERE wide_ranges.least_value <> wide_ranges.greatest_value;

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    src.k,
    src.n,
    src.v,
    CASE
      WHEN match(src.n, '^[+-]?[0-9]+$') AND CAST(src.n AS Nullable(Int32)) IS NOT NULL
        THEN CAST(src.n AS Nullable(Int32))
    END AS n_int,
    CAST(CASE
      WHEN LOWER(src.v) IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN LOWER(src.v) IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS Nullable(Bool)) AS v_boolean
  FROM src
)
SELECT typed_tried.k, typed_tried.n_int AS n, typed_tried.v_boolean AS v
FROM typed_tried
WHERE (typed_tried.n IS NULL OR typed_tried.n_int IS NOT NULL)
  AND (typed_tried.v IS NULL OR typed_tried.v_boolean IS NOT NULL);

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide ENGINE = MergeTree ORDER BY () AS
WITH wide_rows AS (
  SELECT src.k, src.n, src.v
  FROM src
  WHERE src.k IS NOT NULL
)
SELECT wide_rows.k, MAX(CASE WHEN wide_rows.n = 'x' THEN wide_rows.v END) AS x
FROM wide_rows
GROUP BY wide_rows.k;

-- Compute the rows of sink 'out_rejected'.
CREATE TEMPORARY TABLE pipefold_out_rejected ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    src.k,
    src.n,
    src.v,
    CASE
      WHEN match(src.n, '^[+-]?[0-9]+$') AND CAST(src.n AS Nullable(Int32)) IS NOT NULL
        THEN CAST(src.n AS Nullable(Int32))
    END AS n_int,
    CAST(CASE
      WHEN LOWER(src.v) IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN LOWER(src.v) IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS Nullable(Bool)) AS v_boolean
  FROM src
)
SELECT
  typed_tried.k,
  typed_tried.n,
  typed_tried.v,
  CASE
    WHEN typed_tried.n IS NOT NULL AND typed_tried.n_int IS NULL
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "' || substringUTF8(typed_tried.n, 1, 200) || '"'
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "' || substringUTF8(typed_tried.v, 1, 200) || '"'
  END AS why,
  CAST(1 AS Nullable(Int32)) AS code,
  'typed' AS stage
FROM typed_tried
WHERE (typed_tried.n IS NOT NULL AND typed_tried.n_int IS NULL)
  OR (typed_tried.v IS NOT NULL AND typed_tried.v_boolean IS NULL)
UNION ALL
SELECT
  src.k,
  src.n,
  src.v,
  'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS Nullable(Int32)) AS code,
  'wide' AS stage
FROM src
WHERE src.k IS NULL;

CREATE TABLE IF NOT EXISTS out_typed (k Nullable(String), n Nullable(Int32), v Nullable(Bool))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_wide (k Nullable(String), x Nullable(String))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_rejected (
  k Nullable(String),
  n Nullable(String),
  v Nullable(String),
  why Nullable(String),
  code Nullable(Int32),
  stage Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_typed'.
CREATE TABLE pipefold_3c1cdfb4_1_spare_out_typed AS out_typed;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_3c1cdfb4_1_spare_out_typed;
INSERT INTO pipefold_3c1cdfb4_1_spare_out_typed (k, n, v)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_typed.k, pipefold_out_typed.n, pipefold_out_typed.v
FROM pipefold_out_typed;
EXCHANGE TABLES pipefold_3c1cdfb4_1_spare_out_typed AND out_typed;

-- Replace the rows of sink 'out_wide'.
CREATE TABLE pipefold_3c1cdfb4_1_spare_out_wide AS out_wide;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_3c1cdfb4_1_spare_out_wide;
INSERT INTO pipefold_3c1cdfb4_1_spare_out_wide (k, x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_wide.k, pipefold_out_wide.x
FROM pipefold_out_wide;
EXCHANGE TABLES pipefold_3c1cdfb4_1_spare_out_wide AND out_wide;

-- Replace the rows of sink 'out_rejected'.
CREATE TABLE pipefold_3c1cdfb4_1_spare_out_rejected AS out_rejected;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_3c1cdfb4_1_spare_out_rejected;
INSERT INTO pipefold_3c1cdfb4_1_spare_out_rejected (k, n, v, why, code, stage)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_rejected.k,
  pipefold_out_rejected.n,
  pipefold_out_rejected.v,
  pipefold_out_rejected.why,
  pipefold_out_rejected.code,
  pipefold_out_rejected.stage
FROM pipefold_out_rejected;
EXCHANGE TABLES pipefold_3c1cdfb4_1_spare_out_rejected AND out_rejected;

DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_spare_out_rejected;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_spare_out_wide;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_spare_out_typed;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_rejected;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_wide;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_typed;

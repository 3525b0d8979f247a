-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT k, n, v
  FROM src
  WHERE k IS NOT NULL
),
wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM wide_rows
  WHERE n = 'x'
  GROUP BY k, n
)
SELECT
  CAST(FAIL('pipefold: ' || 'stage ''wide'' has different values for "' || SUBSTR(n, 1, 200) || '" where k is "' || SUBSTR(k, 1, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_work_out_typed;

-- Compute the rows of sink 'out_typed'.
CREATE TABLE pipefold_3c1cdfb4_1_work_out_typed AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN REGEXP_LIKE(n, '^[+-]?[0-9]+\z') AND TRY_CAST(n AS INTEGER) IS NOT NULL
        THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') IN ('true', 't', 'yes', 'y', '1')
        THEN TRUE
      WHEN TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') IN ('false', 'f', 'no', 'n', '0')
        THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);

DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_work_out_wide;

-- Compute the rows of sink 'out_wide'.
CREATE TABLE pipefold_3c1cdfb4_1_work_out_wide AS
WITH wide_rows AS (
  SELECT k, n, v
  FROM src
  WHERE k IS NOT NULL
)
SELECT k, MAX(CASE WHEN n = 'x' THEN v END) AS x
FROM wide_rows
GROUP BY k;

DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_work_out_rejected;

-- Compute the rows of sink 'out_rejected'.
CREATE TABLE pipefold_3c1cdfb4_1_work_out_rejected AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN REGEXP_LIKE(n, '^[+-]?[0-9]+\z') AND TRY_CAST(n AS INTEGER) IS NOT NULL
        THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') IN ('true', 't', 'yes', 'y', '1')
        THEN TRUE
      WHEN TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') IN ('false', 'f', 'no', 'n', '0')
        THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT
  k,
  n,
  v,
  CASE
    WHEN n IS NOT NULL AND n_int IS NULL
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "' || SUBSTR(n, 1, 200) || '"'
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "' || SUBSTR(v, 1, 200) || '"'
  END AS why,
  CAST(1 AS INTEGER) AS code,
  'typed' AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS INTEGER) AS code,
  'wide' AS stage
FROM src
WHERE k IS NULL;

CREATE TABLE IF NOT EXISTS out_typed (k VARCHAR, n INTEGER, v BOOLEAN);
CREATE TABLE pipefold_3c1cdfb4_1_new_out_typed (LIKE out_typed INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_wide (k VARCHAR, x VARCHAR);
CREATE TABLE pipefold_3c1cdfb4_1_new_out_wide (LIKE out_wide INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_rejected (
  k VARCHAR,
  n VARCHAR,
  v VARCHAR,
  why VARCHAR,
  code INTEGER,
  stage VARCHAR
);
CREATE TABLE pipefold_3c1cdfb4_1_new_out_rejected (LIKE out_rejected INCLUDING PROPERTIES);

-- Add the rows of sink 'out_typed'.
INSERT INTO pipefold_3c1cdfb4_1_new_out_typed (k, n, v)
SELECT k, n, v
FROM pipefold_3c1cdfb4_1_work_out_typed;

-- Add the rows of sink 'out_wide'.
INSERT INTO pipefold_3c1cdfb4_1_new_out_wide (k, x)
SELECT k, x
FROM pipefold_3c1cdfb4_1_work_out_wide;

-- Add the rows of sink 'out_rejected'.
INSERT INTO pipefold_3c1cdfb4_1_new_out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM pipefold_3c1cdfb4_1_work_out_rejected;

ALTER TABLE out_typed RENAME TO pipefold_3c1cdfb4_1_old_out_typed;
ALTER TABLE pipefold_3c1cdfb4_1_new_out_typed RENAME TO out_typed;

ALTER TABLE out_wide RENAME TO pipefold_3c1cdfb4_1_old_out_wide;
ALTER TABLE pipefold_3c1cdfb4_1_new_out_wide RENAME TO out_wide;

ALTER TABLE out_rejected RENAME TO pipefold_3c1cdfb4_1_old_out_rejected;
ALTER TABLE pipefold_3c1cdfb4_1_new_out_rejected RENAME TO out_rejected;

DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_old_out_rejected;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_old_out_wide;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_old_out_typed;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_new_out_rejected;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_new_out_wide;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_new_out_typed;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_work_out_rejected;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_work_out_wide;
DROP TABLE IF EXISTS pipefold_3c1cdfb4_1_work_out_typed;

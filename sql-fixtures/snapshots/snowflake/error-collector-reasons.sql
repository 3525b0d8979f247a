-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT COLLATE(k, '') AS k, COLLATE(n, '') AS n, COLLATE(v, '') AS v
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
  CAST('pipefold: ' || 'stage ''wide'' has different values for "' || COLLATE(LEFT(n, 200), '') || '" where k is "' || COLLATE(LEFT(k, 200), '') || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(n, ''), '[+-]?0*[0-9]{1,10}') THEN n ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN COLLATE(TRANSLATE(COLLATE(v, ''), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), '') IN ('true', 't', 'yes', 'y', '1')
        THEN TRUE
      WHEN COLLATE(TRANSLATE(COLLATE(v, ''), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), '') IN ('false', 'f', 'no', 'n', '0')
        THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT COLLATE(k, '') AS k, COLLATE(n, '') AS n, COLLATE(v, '') AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT k, MAX(CASE WHEN n = 'x' THEN v END) AS x
FROM wide_rows
GROUP BY k;

-- Compute the rows of sink 'out_rejected'.
CREATE TEMPORARY TABLE pipefold_out_rejected AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(n, ''), '[+-]?0*[0-9]{1,10}') THEN n ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN COLLATE(TRANSLATE(COLLATE(v, ''), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), '') IN ('true', 't', 'yes', 'y', '1')
        THEN TRUE
      WHEN COLLATE(TRANSLATE(COLLATE(v, ''), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), '') IN ('false', 'f', 'no', 'n', '0')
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

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (k VARCHAR, n INTEGER, v BOOLEAN);

CREATE TABLE IF NOT EXISTS out_wide (k VARCHAR, x VARCHAR);

CREATE TABLE IF NOT EXISTS out_rejected (
  k VARCHAR,
  n VARCHAR,
  v VARCHAR,
  why VARCHAR,
  code INTEGER,
  stage VARCHAR
);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_rejected'.
DELETE FROM out_rejected;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (k, n, v)
SELECT k, n, v
FROM pipefold_out_typed;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (k, x)
SELECT k, x
FROM pipefold_out_wide;

-- Add the rows of sink 'out_rejected'.
INSERT INTO out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM pipefold_out_rejected;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_rejected;
DROP TABLE IF EXISTS pipefold_out_wide;
DROP TABLE IF EXISTS pipefold_out_typed;

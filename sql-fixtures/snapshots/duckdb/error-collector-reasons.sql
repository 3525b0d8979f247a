-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT ENCODE(k) AS k, ENCODE(n) AS n, ENCODE(v) AS v
  FROM src
  WHERE k IS NOT NULL
),
wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM wide_rows
  WHERE n = ENCODE('x')
  GROUP BY k, n
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''wide'' has different values for "' || (LEFT(DECODE(n), 200) COLLATE C) || '" where k is "' || (LEFT(DECODE(k), 200) COLLATE C) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS INTEGER) AS message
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
      WHEN CASE
        WHEN ENCODE(TRY_CAST(n AS INTEGER)::VARCHAR) = ENCODE(n) THEN TRUE
        ELSE TRY_CAST(n AS INTEGER) IS NOT NULL AND REGEXP_FULL_MATCH(n, '[+-]?[0-9]+')
      END THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN ENCODE(TRANSLATE(v COLLATE C, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (ENCODE('true'), ENCODE('t'), ENCODE('yes'), ENCODE('y'), ENCODE('1'))
        THEN TRUE
      WHEN ENCODE(TRANSLATE(v COLLATE C, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (ENCODE('false'), ENCODE('f'), ENCODE('no'), ENCODE('n'), ENCODE('0'))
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
  SELECT ENCODE(k) AS k, ENCODE(n) AS n, ENCODE(v) AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT
  DECODE(wide_rows.k) AS k,
  DECODE(MAX(CASE WHEN wide_rows.n = ENCODE('x') THEN wide_rows.v END)) AS x
FROM wide_rows
GROUP BY wide_rows.k;

-- Compute the rows of sink 'out_rejected'.
CREATE TEMPORARY TABLE pipefold_out_rejected AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CASE
        WHEN ENCODE(TRY_CAST(n AS INTEGER)::VARCHAR) = ENCODE(n) THEN TRUE
        ELSE TRY_CAST(n AS INTEGER) IS NOT NULL AND REGEXP_FULL_MATCH(n, '[+-]?[0-9]+')
      END THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN ENCODE(TRANSLATE(v COLLATE C, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (ENCODE('true'), ENCODE('t'), ENCODE('yes'), ENCODE('y'), ENCODE('1'))
        THEN TRUE
      WHEN ENCODE(TRANSLATE(v COLLATE C, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (ENCODE('false'), ENCODE('f'), ENCODE('no'), ENCODE('n'), ENCODE('0'))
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
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "' || SUBSTRING(n, 1, 200) || '"'
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "' || SUBSTRING(v, 1, 200) || '"'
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

CREATE TABLE IF NOT EXISTS out_wide (k VARCHAR, x VARCHAR);

CREATE TABLE IF NOT EXISTS out_rejected (
  k VARCHAR,
  n VARCHAR,
  v VARCHAR,
  why VARCHAR,
  code INTEGER,
  stage VARCHAR
);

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

DROP TABLE IF EXISTS temp.main.pipefold_out_rejected;
DROP TABLE IF EXISTS temp.main.pipefold_out_wide;
DROP TABLE IF EXISTS temp.main.pipefold_out_typed;

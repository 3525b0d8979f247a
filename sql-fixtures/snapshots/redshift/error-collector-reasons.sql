-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    TO_VARBYTE(k, 'utf8') AS k,
    TO_VARBYTE(n, 'utf8') AS n,
    TO_VARBYTE(v, 'utf8') AS v
  FROM src
  WHERE k IS NOT NULL
),
wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM wide_rows
  WHERE n = TO_VARBYTE('x'::VARCHAR, 'utf8')
  GROUP BY k, n
)
SELECT
  CAST('pipefold: [' || 'stage ''wide'' has different values for "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(n, 'utf8'), 200), 'case_sensitive') || '" where k is "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(k, 'utf8'), 200), 'case_sensitive') || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest'''::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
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
        WHEN COLLATE(n, 'case_sensitive') ~ '^([+-]?0*[0-9]{1,10})$' AND COLLATE(n, 'case_sensitive') !~ '[[:cntrl:]]' THEN n ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN TO_VARBYTE(TRANSLATE(COLLATE(v, 'case_sensitive'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'utf8') IN (TO_VARBYTE('true'::VARCHAR, 'utf8'), TO_VARBYTE('t'::VARCHAR, 'utf8'), TO_VARBYTE('yes'::VARCHAR, 'utf8'), TO_VARBYTE('y'::VARCHAR, 'utf8'), TO_VARBYTE('1'::VARCHAR, 'utf8'))
        THEN TRUE
      WHEN TO_VARBYTE(TRANSLATE(COLLATE(v, 'case_sensitive'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'utf8') IN (TO_VARBYTE('false'::VARCHAR, 'utf8'), TO_VARBYTE('f'::VARCHAR, 'utf8'), TO_VARBYTE('no'::VARCHAR, 'utf8'), TO_VARBYTE('n'::VARCHAR, 'utf8'), TO_VARBYTE('0'::VARCHAR, 'utf8'))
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
  SELECT
    TO_VARBYTE(k, 'utf8') AS k,
    TO_VARBYTE(n, 'utf8') AS n,
    TO_VARBYTE(v, 'utf8') AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT
  FROM_VARBYTE(wide_rows.k, 'utf8') AS k,
  FROM_VARBYTE(MAX(CASE WHEN wide_rows.n = TO_VARBYTE('x'::VARCHAR, 'utf8') THEN wide_rows.v END), 'utf8') AS x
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
      WHEN CAST(CASE
        WHEN COLLATE(n, 'case_sensitive') ~ '^([+-]?0*[0-9]{1,10})$' AND COLLATE(n, 'case_sensitive') !~ '[[:cntrl:]]' THEN n ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN TO_VARBYTE(TRANSLATE(COLLATE(v, 'case_sensitive'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'utf8') IN (TO_VARBYTE('true'::VARCHAR, 'utf8'), TO_VARBYTE('t'::VARCHAR, 'utf8'), TO_VARBYTE('yes'::VARCHAR, 'utf8'), TO_VARBYTE('y'::VARCHAR, 'utf8'), TO_VARBYTE('1'::VARCHAR, 'utf8'))
        THEN TRUE
      WHEN TO_VARBYTE(TRANSLATE(COLLATE(v, 'case_sensitive'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'utf8') IN (TO_VARBYTE('false'::VARCHAR, 'utf8'), TO_VARBYTE('f'::VARCHAR, 'utf8'), TO_VARBYTE('no'::VARCHAR, 'utf8'), TO_VARBYTE('n'::VARCHAR, 'utf8'), TO_VARBYTE('0'::VARCHAR, 'utf8'))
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
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "'::VARCHAR || SUBSTRING(n, 1, 200) || '"'::VARCHAR
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "'::VARCHAR || SUBSTRING(v, 1, 200) || '"'::VARCHAR
  END AS why,
  CAST(1 AS INTEGER) AS code,
  'typed'::VARCHAR AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage ''wide'' has a null in key field ''k'''::VARCHAR AS why,
  CAST(3 AS INTEGER) AS code,
  'wide'::VARCHAR AS stage
FROM src
WHERE k IS NULL;

CREATE TABLE IF NOT EXISTS out_typed (k VARCHAR(MAX), n INTEGER, v BOOLEAN);

CREATE TABLE IF NOT EXISTS out_wide (k VARCHAR(MAX), x VARCHAR(MAX));

CREATE TABLE IF NOT EXISTS out_rejected (
  k VARCHAR(MAX),
  n VARCHAR(MAX),
  v VARCHAR(MAX),
  why VARCHAR(MAX),
  code INTEGER,
  stage VARCHAR(MAX)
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

DROP TABLE IF EXISTS pipefold_out_rejected;
DROP TABLE IF EXISTS pipefold_out_wide;
DROP TABLE IF EXISTS pipefold_out_typed;

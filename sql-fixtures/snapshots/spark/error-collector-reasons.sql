-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    k COLLATE UTF8_BINARY AS k,
    n COLLATE UTF8_BINARY AS n,
    v COLLATE UTF8_BINARY AS v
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
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'wide\' has different values for "') || (LEFT(n COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || '" where k is "' || (LEFT(k COLLATE UTF8_BINARY, 200) COLLATE UTF8_BINARY) || ('"; name the field that tells the latest in \'orderBy\', or set \'onDuplicate: greatest\'')) AS INT) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_typed'.
CREATE TABLE IDENTIFIER('pipefold_out_typed' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN REGEXP_LIKE(n COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(n AS INT) IS NOT NULL
        THEN TRY_CAST(n AS INT)
    END AS n_int,
    CASE
      WHEN TRANSLATE(v COLLATE UTF8_BINARY, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') COLLATE UTF8_BINARY IN ('true', 't', 'yes', 'y', '1')
        THEN TRUE
      WHEN TRANSLATE(v COLLATE UTF8_BINARY, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') COLLATE UTF8_BINARY IN ('false', 'f', 'no', 'n', '0')
        THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_typed AS SELECT * FROM IDENTIFIER('pipefold_out_typed' || pipefold_run);

-- Compute the rows of sink 'out_wide'.
CREATE TABLE IDENTIFIER('pipefold_out_wide' || pipefold_run) AS
WITH wide_rows AS (
  SELECT
    k COLLATE UTF8_BINARY AS k,
    n COLLATE UTF8_BINARY AS n,
    v COLLATE UTF8_BINARY AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT k, MAX(CASE WHEN n = 'x' THEN v END) AS x
FROM wide_rows
GROUP BY k;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_wide AS SELECT * FROM IDENTIFIER('pipefold_out_wide' || pipefold_run);

-- Compute the rows of sink 'out_rejected'.
CREATE TABLE IDENTIFIER('pipefold_out_rejected' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN REGEXP_LIKE(n COLLATE UTF8_BINARY, '^[+-]?[0-9]+\\z') AND TRY_CAST(n AS INT) IS NOT NULL
        THEN TRY_CAST(n AS INT)
    END AS n_int,
    CASE
      WHEN TRANSLATE(v COLLATE UTF8_BINARY, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') COLLATE UTF8_BINARY IN ('true', 't', 'yes', 'y', '1')
        THEN TRUE
      WHEN TRANSLATE(v COLLATE UTF8_BINARY, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') COLLATE UTF8_BINARY IN ('false', 'f', 'no', 'n', '0')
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
      THEN ('stage \'typed\' cannot convert field \'n\' to int: "') || SUBSTR(n, 1, 200) || '"'
    ELSE ('stage \'typed\' cannot convert field \'v\' to boolean: "') || SUBSTR(v, 1, 200) || '"'
  END AS why,
  CAST(1 AS INT) AS code,
  'typed' AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage \'wide\' has a null in key field \'k\'' AS why,
  CAST(3 AS INT) AS code,
  'wide' AS stage
FROM src
WHERE k IS NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_rejected AS SELECT * FROM IDENTIFIER('pipefold_out_rejected' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_typed (k STRING, n INT, v BOOLEAN);

CREATE TABLE IF NOT EXISTS out_wide (k STRING, x STRING);

CREATE TABLE IF NOT EXISTS out_rejected (k STRING, n STRING, v STRING, why STRING, code INT, stage STRING);

-- Replace the rows of sink 'out_typed'.
INSERT OVERWRITE out_typed (k, n, v)
SELECT k, n, v
FROM pipefold_out_typed;

-- Replace the rows of sink 'out_wide'.
INSERT OVERWRITE out_wide (k, x)
SELECT k, x
FROM pipefold_out_wide;

-- Replace the rows of sink 'out_rejected'.
INSERT OVERWRITE out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM pipefold_out_rejected;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_rejected' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_wide' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_typed' || pipefold_run);

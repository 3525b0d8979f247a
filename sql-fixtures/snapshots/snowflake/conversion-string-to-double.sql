-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN ABS(CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(x, ''), ' *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *')
          THEN REPLACE(REPLACE(TRIM(COLLATE(x, '')), 'Infinity', '0'), 'NaN', '0')
        ELSE 'inf'
      END AS DOUBLE)) < CAST('inf' AS DOUBLE) THEN CAST(REPLACE(TRIM(COLLATE(x, '')), 'Infinity', 'inf') AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN ABS(CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(x, ''), ' *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *')
          THEN REPLACE(REPLACE(TRIM(COLLATE(x, '')), 'Infinity', '0'), 'NaN', '0')
        ELSE 'inf'
      END AS DOUBLE)) < CAST('inf' AS DOUBLE) THEN CAST(REPLACE(TRIM(COLLATE(x, '')), 'Infinity', 'inf') AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (was VARCHAR, x DOUBLE);

CREATE TABLE IF NOT EXISTS out_p_error (was VARCHAR, x VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p_error;
DROP TABLE IF EXISTS pipefold_out_p;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN ABS(CAST(CASE
        WHEN COLLATE(x, 'case_sensitive') ~ '^( *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
          THEN REPLACE(REPLACE(TRIM(COLLATE(x, 'case_sensitive')), 'Infinity', '0'), 'NaN', '0')
        ELSE 'Infinity'
      END AS DOUBLE PRECISION)) < CAST('Infinity' AS DOUBLE PRECISION) THEN CAST(TRIM(COLLATE(x, 'case_sensitive')) AS DOUBLE PRECISION)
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
        WHEN COLLATE(x, 'case_sensitive') ~ '^( *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
          THEN REPLACE(REPLACE(TRIM(COLLATE(x, 'case_sensitive')), 'Infinity', '0'), 'NaN', '0')
        ELSE 'Infinity'
      END AS DOUBLE PRECISION)) < CAST('Infinity' AS DOUBLE PRECISION) THEN CAST(TRIM(COLLATE(x, 'case_sensitive')) AS DOUBLE PRECISION)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

CREATE TABLE IF NOT EXISTS out_p (was VARCHAR(MAX), x DOUBLE PRECISION);

CREATE TABLE IF NOT EXISTS out_p_error (was VARCHAR(MAX), x VARCHAR(MAX));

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

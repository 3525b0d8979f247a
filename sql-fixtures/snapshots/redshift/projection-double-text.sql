-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  id,
  CASE
    WHEN x = CAST('NaN' AS DOUBLE PRECISION) THEN 'NaN'
    WHEN x = CAST('Infinity' AS DOUBLE PRECISION) THEN 'Infinity'
    WHEN x = CAST('-Infinity' AS DOUBLE PRECISION) THEN '-Infinity'
    WHEN x = 0 OR ABS(x) >= 0.001 AND ABS(x) < 10000000
      THEN CAST(x AS VARCHAR) || CASE WHEN x = FLOOR(x) THEN '.0' ELSE '' END
    ELSE CASE WHEN x < 0 THEN '-' ELSE '' END || LEFT(BTRIM(REGEXP_REPLACE(CAST(ABS(x) AS VARCHAR), '[.]|e.*', ''), '0'), 1) || '.'
      || COALESCE(NULLIF(SUBSTRING(BTRIM(REGEXP_REPLACE(CAST(ABS(x) AS VARCHAR), '[.]|e.*', ''), '0'), 2), ''), '0') || 'E' || CAST(CASE
        WHEN CAST(ABS(x) AS VARCHAR) LIKE '%e%' THEN CAST(SPLIT_PART(CAST(ABS(x) AS VARCHAR), 'e', 2) AS INTEGER)
        WHEN ABS(x) < 1 THEN -4
        ELSE LENGTH(SPLIT_PART(CAST(ABS(x) AS VARCHAR), '.', 1)) - 1
      END AS VARCHAR)
  END AS x
FROM src;

CREATE TABLE IF NOT EXISTS out_p (id INTEGER, x VARCHAR(MAX));

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, x)
SELECT id, x
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p;

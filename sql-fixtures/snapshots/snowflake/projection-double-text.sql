-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  id,
  CASE
    WHEN x = CAST('NaN' AS DOUBLE) THEN 'NaN'
    WHEN x = CAST('inf' AS DOUBLE) THEN 'Infinity'
    WHEN x = CAST('-inf' AS DOUBLE) THEN '-Infinity'
    WHEN x = 0 OR ABS(x) >= 0.001 AND ABS(x) < 10000000
      THEN TO_CHAR(x, 'FM9999990.0999999999999999999')
    ELSE REGEXP_REPLACE(REGEXP_REPLACE(TO_CHAR(x, 'TME'),
      '^(-?[0-9])[Ee]', '\\1.0E'), '[Ee][+]?(-?)0*', 'E\\1')
  END AS x
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (id INTEGER, x VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, x)
SELECT id, x
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p;

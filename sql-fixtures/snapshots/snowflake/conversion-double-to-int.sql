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
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS INTEGER)
    END AS x_int
  FROM src
)
SELECT was, x_int AS x
FROM p_tried
WHERE x IS NULL OR x_int IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS INTEGER)
    END AS x_int
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_int IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (was DOUBLE, x INTEGER);

CREATE TABLE IF NOT EXISTS out_p_error (was DOUBLE, x DOUBLE);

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

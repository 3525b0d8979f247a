-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT id, CAST(cost AS DOUBLE) AS price
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (id VARCHAR, price DOUBLE);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p;

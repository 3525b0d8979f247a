-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'keys_out'.
CREATE TEMPORARY TABLE pipefold_keys_out AS
SELECT DISTINCT COLLATE(k, '') AS k
FROM words;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS keys_out (k VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM pipefold_keys_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_keys_out;

-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_src'.
CREATE TEMPORARY TABLE pipefold_out_src AS
SELECT
  id,
  CASE
    WHEN COLLATE(x__tag, '') = 'int' AND x__int IS NOT NULL THEN 'int'
    WHEN COLLATE(x__tag, '') = 'string' AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN COLLATE(x__tag, '') = 'int' THEN x__int END AS x__int,
  CASE WHEN COLLATE(x__tag, '') = 'string' THEN x__string END AS x__string
FROM things
WHERE x__tag IS NULL OR COLLATE(x__tag, '') IN ('int', 'string');

-- Compute the rows of sink 'out_src_error'.
CREATE TEMPORARY TABLE pipefold_out_src_error AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE COLLATE(x__tag, '') NOT IN ('int', 'string');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_src (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);

CREATE TABLE IF NOT EXISTS out_src_error (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error;

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_src_error;
DROP TABLE IF EXISTS pipefold_out_src;

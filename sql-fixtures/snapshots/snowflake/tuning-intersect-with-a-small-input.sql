-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'in_all'.
CREATE TEMPORARY TABLE pipefold_in_all AS
SELECT COLLATE(s, '') AS s, n
FROM big
INTERSECT
SELECT COLLATE(s, '') AS s, n
FROM bigger
INTERSECT
SELECT COLLATE(s, '') AS s, n
FROM small;

-- Compute the rows of sink 'in_two'.
CREATE TEMPORARY TABLE pipefold_in_two AS
SELECT COLLATE(s, '') AS s, n
FROM big
INTERSECT
SELECT COLLATE(s, '') AS s, n
FROM small;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS in_all (s VARCHAR, n INTEGER);

CREATE TABLE IF NOT EXISTS in_two (s VARCHAR, n INTEGER);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two;

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

COMMIT;

DROP TABLE IF EXISTS pipefold_in_two;
DROP TABLE IF EXISTS pipefold_in_all;

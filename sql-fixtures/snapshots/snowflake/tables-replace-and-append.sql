-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'replaced'.
CREATE TEMPORARY TABLE pipefold_replaced AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'appended'.
CREATE TEMPORARY TABLE pipefold_appended AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'made'.
CREATE TEMPORARY TABLE pipefold_made AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'begun'.
CREATE TEMPORARY TABLE pipefold_begun AS
SELECT n
FROM numbers;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS replaced (n INTEGER);

CREATE TABLE IF NOT EXISTS appended (n INTEGER);

CREATE TABLE IF NOT EXISTS made (n INTEGER);

CREATE TABLE IF NOT EXISTS begun (n INTEGER);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'made'.
DELETE FROM made;

-- Delete the old rows of sink 'replaced'.
DELETE FROM replaced;

-- Add the rows of sink 'replaced'.
INSERT INTO replaced (n)
SELECT n
FROM pipefold_replaced;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM pipefold_appended;

-- Add the rows of sink 'made'.
INSERT INTO made (n)
SELECT n
FROM pipefold_made;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM pipefold_begun;

COMMIT;

DROP TABLE IF EXISTS pipefold_begun;
DROP TABLE IF EXISTS pipefold_made;
DROP TABLE IF EXISTS pipefold_appended;
DROP TABLE IF EXISTS pipefold_replaced;

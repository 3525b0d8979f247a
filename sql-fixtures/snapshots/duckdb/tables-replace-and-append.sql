-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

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

CREATE TABLE IF NOT EXISTS replaced (n INTEGER);

CREATE TABLE IF NOT EXISTS appended (n INTEGER);

CREATE TABLE IF NOT EXISTS made (n INTEGER);

CREATE TABLE IF NOT EXISTS begun (n INTEGER);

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

DROP TABLE IF EXISTS temp.main.pipefold_begun;
DROP TABLE IF EXISTS temp.main.pipefold_made;
DROP TABLE IF EXISTS temp.main.pipefold_appended;
DROP TABLE IF EXISTS temp.main.pipefold_replaced;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'replaced'.
CREATE TEMP TABLE pipefold_replaced AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'appended'.
CREATE TEMP TABLE pipefold_appended AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'made'.
CREATE TEMP TABLE pipefold_made AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'begun'.
CREATE TEMP TABLE pipefold_begun AS
SELECT n
FROM numbers;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS replaced (n INT64);

CREATE TABLE IF NOT EXISTS appended (n INT64);

CREATE TABLE IF NOT EXISTS made (n INT64);

CREATE TABLE IF NOT EXISTS begun (n INT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'made'.
DELETE FROM made WHERE TRUE;

-- Delete the old rows of sink 'replaced'.
DELETE FROM replaced WHERE TRUE;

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

DROP TABLE IF EXISTS _SESSION.pipefold_begun;
DROP TABLE IF EXISTS _SESSION.pipefold_made;
DROP TABLE IF EXISTS _SESSION.pipefold_appended;
DROP TABLE IF EXISTS _SESSION.pipefold_replaced;

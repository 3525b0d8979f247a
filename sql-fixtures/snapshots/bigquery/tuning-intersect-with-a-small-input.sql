-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'in_all'.
CREATE TEMP TABLE pipefold_in_all AS
SELECT COLLATE(s, '') AS s, n
FROM big
INTERSECT DISTINCT
SELECT COLLATE(s, '') AS s, n
FROM bigger
INTERSECT DISTINCT
SELECT COLLATE(s, '') AS s, n
FROM small;

-- Compute the rows of sink 'in_two'.
CREATE TEMP TABLE pipefold_in_two AS
SELECT COLLATE(s, '') AS s, n
FROM big
INTERSECT DISTINCT
SELECT COLLATE(s, '') AS s, n
FROM small;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS in_all (s STRING, n INT64);

CREATE TABLE IF NOT EXISTS in_two (s STRING, n INT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two WHERE TRUE;

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all WHERE TRUE;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_in_two;
DROP TABLE IF EXISTS _SESSION.pipefold_in_all;

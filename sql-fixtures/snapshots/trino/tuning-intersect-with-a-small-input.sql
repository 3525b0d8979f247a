-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_work_in_all;

-- Compute the rows of sink 'in_all'.
CREATE TABLE pipefold_7a6d3ca9_1_work_in_all AS
SELECT s, n
FROM big
INTERSECT
SELECT s, n
FROM bigger
INTERSECT
SELECT s, n
FROM small;

DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_work_in_two;

-- Compute the rows of sink 'in_two'.
CREATE TABLE pipefold_7a6d3ca9_1_work_in_two AS
SELECT s, n
FROM big
INTERSECT
SELECT s, n
FROM small;

CREATE TABLE IF NOT EXISTS in_all (s VARCHAR, n INTEGER);
CREATE TABLE pipefold_7a6d3ca9_1_new_in_all (LIKE in_all INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS in_two (s VARCHAR, n INTEGER);
CREATE TABLE pipefold_7a6d3ca9_1_new_in_two (LIKE in_two INCLUDING PROPERTIES);

-- Add the rows of sink 'in_all'.
INSERT INTO pipefold_7a6d3ca9_1_new_in_all (s, n)
SELECT s, n
FROM pipefold_7a6d3ca9_1_work_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO pipefold_7a6d3ca9_1_new_in_two (s, n)
SELECT s, n
FROM pipefold_7a6d3ca9_1_work_in_two;

ALTER TABLE in_all RENAME TO pipefold_7a6d3ca9_1_old_in_all;
ALTER TABLE pipefold_7a6d3ca9_1_new_in_all RENAME TO in_all;

ALTER TABLE in_two RENAME TO pipefold_7a6d3ca9_1_old_in_two;
ALTER TABLE pipefold_7a6d3ca9_1_new_in_two RENAME TO in_two;

DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_old_in_two;
DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_old_in_all;
DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_new_in_two;
DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_new_in_all;
DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_work_in_two;
DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_work_in_all;

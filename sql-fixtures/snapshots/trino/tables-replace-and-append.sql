-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_replaced;

-- Compute the rows of sink 'replaced'.
CREATE TABLE pipefold_aa88e7a5_1_work_replaced AS
SELECT n
FROM numbers;

DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_appended;

-- Compute the rows of sink 'appended'.
CREATE TABLE pipefold_aa88e7a5_1_work_appended AS
SELECT n
FROM numbers;

DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_made;

-- Compute the rows of sink 'made'.
CREATE TABLE pipefold_aa88e7a5_1_work_made AS
SELECT n
FROM numbers;

DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_begun;

-- Compute the rows of sink 'begun'.
CREATE TABLE pipefold_aa88e7a5_1_work_begun AS
SELECT n
FROM numbers;

CREATE TABLE IF NOT EXISTS replaced (n INTEGER);
CREATE TABLE pipefold_aa88e7a5_1_new_replaced (LIKE replaced INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS appended (n INTEGER);

CREATE TABLE IF NOT EXISTS made (n INTEGER);
CREATE TABLE pipefold_aa88e7a5_1_new_made (LIKE made INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS begun (n INTEGER);

-- Add the rows of sink 'replaced'.
INSERT INTO pipefold_aa88e7a5_1_new_replaced (n)
SELECT n
FROM pipefold_aa88e7a5_1_work_replaced;

-- Add the rows of sink 'made'.
INSERT INTO pipefold_aa88e7a5_1_new_made (n)
SELECT n
FROM pipefold_aa88e7a5_1_work_made;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM pipefold_aa88e7a5_1_work_appended;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM pipefold_aa88e7a5_1_work_begun;

ALTER TABLE replaced RENAME TO pipefold_aa88e7a5_1_old_replaced;
ALTER TABLE pipefold_aa88e7a5_1_new_replaced RENAME TO replaced;

ALTER TABLE made RENAME TO pipefold_aa88e7a5_1_old_made;
ALTER TABLE pipefold_aa88e7a5_1_new_made RENAME TO made;

DROP TABLE IF EXISTS pipefold_aa88e7a5_1_old_made;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_old_replaced;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_new_made;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_new_replaced;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_begun;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_made;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_appended;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_work_replaced;

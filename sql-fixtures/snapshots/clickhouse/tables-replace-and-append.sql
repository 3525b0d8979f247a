-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'replaced'.
CREATE TEMPORARY TABLE pipefold_replaced ENGINE = MergeTree ORDER BY () AS
SELECT numbers.n
FROM numbers;

-- Compute the rows of sink 'appended'.
CREATE TEMPORARY TABLE pipefold_appended ENGINE = MergeTree ORDER BY () AS
SELECT numbers.n
FROM numbers;

-- Compute the rows of sink 'made'.
CREATE TEMPORARY TABLE pipefold_made ENGINE = MergeTree ORDER BY () AS
SELECT numbers.n
FROM numbers;

-- Compute the rows of sink 'begun'.
CREATE TEMPORARY TABLE pipefold_begun ENGINE = MergeTree ORDER BY () AS
SELECT numbers.n
FROM numbers;

CREATE TABLE IF NOT EXISTS replaced (n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS appended (n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS made (n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS begun (n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'replaced'.
CREATE TABLE pipefold_aa88e7a5_1_spare_replaced AS replaced;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_aa88e7a5_1_spare_replaced;
INSERT INTO pipefold_aa88e7a5_1_spare_replaced (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_replaced.n
FROM pipefold_replaced;
EXCHANGE TABLES pipefold_aa88e7a5_1_spare_replaced AND replaced;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_appended.n
FROM pipefold_appended;

-- Replace the rows of sink 'made'.
CREATE TABLE pipefold_aa88e7a5_1_spare_made AS made;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_aa88e7a5_1_spare_made;
INSERT INTO pipefold_aa88e7a5_1_spare_made (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_made.n
FROM pipefold_made;
EXCHANGE TABLES pipefold_aa88e7a5_1_spare_made AND made;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_begun.n
FROM pipefold_begun;

DROP TABLE IF EXISTS pipefold_aa88e7a5_1_spare_made;
DROP TABLE IF EXISTS pipefold_aa88e7a5_1_spare_replaced;
DROP TEMPORARY TABLE IF EXISTS pipefold_begun;
DROP TEMPORARY TABLE IF EXISTS pipefold_made;
DROP TEMPORARY TABLE IF EXISTS pipefold_appended;
DROP TEMPORARY TABLE IF EXISTS pipefold_replaced;

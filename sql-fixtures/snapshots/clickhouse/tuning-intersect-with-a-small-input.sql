-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'in_all'.
CREATE TEMPORARY TABLE pipefold_in_all ENGINE = MergeTree ORDER BY () AS
SELECT big.s, big.n
FROM big
INTERSECT DISTINCT
SELECT bigger.s, bigger.n
FROM bigger
INTERSECT DISTINCT
SELECT small.s, small.n
FROM small;

-- Compute the rows of sink 'in_two'.
CREATE TEMPORARY TABLE pipefold_in_two ENGINE = MergeTree ORDER BY () AS
SELECT big.s, big.n
FROM big
INTERSECT DISTINCT
SELECT small.s, small.n
FROM small;

CREATE TABLE IF NOT EXISTS in_all (s Nullable(String), n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS in_two (s Nullable(String), n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'in_all'.
CREATE TABLE pipefold_7a6d3ca9_1_spare_in_all AS in_all;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_7a6d3ca9_1_spare_in_all;
INSERT INTO pipefold_7a6d3ca9_1_spare_in_all (s, n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_in_all.s, pipefold_in_all.n
FROM pipefold_in_all;
EXCHANGE TABLES pipefold_7a6d3ca9_1_spare_in_all AND in_all;

-- Replace the rows of sink 'in_two'.
CREATE TABLE pipefold_7a6d3ca9_1_spare_in_two AS in_two;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_7a6d3ca9_1_spare_in_two;
INSERT INTO pipefold_7a6d3ca9_1_spare_in_two (s, n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_in_two.s, pipefold_in_two.n
FROM pipefold_in_two;
EXCHANGE TABLES pipefold_7a6d3ca9_1_spare_in_two AND in_two;

DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_spare_in_two;
DROP TABLE IF EXISTS pipefold_7a6d3ca9_1_spare_in_all;
DROP TEMPORARY TABLE IF EXISTS pipefold_in_two;
DROP TEMPORARY TABLE IF EXISTS pipefold_in_all;

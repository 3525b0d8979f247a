-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out ENGINE = MergeTree ORDER BY () AS
SELECT src.k, src.n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_out
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('sink ''out'' has too few rows: ' || toString(out_count.row_count) || ', and its minRows is 2', '') || randomString(0), '!')) AS message
FROM out_count
WHERE out_count.row_count < 2;

-- Compute the rows of sink 'first'.
CREATE TEMPORARY TABLE pipefold_first ENGINE = MergeTree ORDER BY () AS
SELECT src.k, src.n
FROM src;

CREATE TABLE IF NOT EXISTS first_table (k Nullable(String), n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS result (k Nullable(String), n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'first'.
CREATE TABLE pipefold_93d43a53_1_spare_first_table AS first_table;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_93d43a53_1_spare_first_table;
INSERT INTO pipefold_93d43a53_1_spare_first_table (k, n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_first.k, pipefold_first.n
FROM pipefold_first;
EXCHANGE TABLES pipefold_93d43a53_1_spare_first_table AND first_table;

-- Replace the rows of sink 'out'.
CREATE TABLE pipefold_93d43a53_1_spare_result AS result;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_93d43a53_1_spare_result;
INSERT INTO pipefold_93d43a53_1_spare_result (k, n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out.k, pipefold_out.n
FROM pipefold_out;
EXCHANGE TABLES pipefold_93d43a53_1_spare_result AND result;

DROP TABLE IF EXISTS pipefold_93d43a53_1_spare_result;
DROP TABLE IF EXISTS pipefold_93d43a53_1_spare_first_table;
DROP TEMPORARY TABLE IF EXISTS pipefold_first;
DROP TEMPORARY TABLE IF EXISTS pipefold_out;

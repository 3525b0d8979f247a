-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_93d43a53_1_work_out;

-- Compute the rows of sink 'out'.
CREATE TABLE pipefold_93d43a53_1_work_out AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_93d43a53_1_work_out
)
SELECT
  CAST(FAIL('pipefold: ' || 'sink ''out'' has too few rows: ' || CAST(row_count AS VARCHAR) || ', and its minRows is 2') AS INTEGER) AS message
FROM out_count
WHERE row_count < 2;

DROP TABLE IF EXISTS pipefold_93d43a53_1_work_first;

-- Compute the rows of sink 'first'.
CREATE TABLE pipefold_93d43a53_1_work_first AS
SELECT k, n
FROM src;

CREATE TABLE IF NOT EXISTS first_table (k VARCHAR, n INTEGER);
CREATE TABLE pipefold_93d43a53_1_new_first_table (LIKE first_table INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER);
CREATE TABLE pipefold_93d43a53_1_new_result (LIKE result INCLUDING PROPERTIES);

-- Add the rows of sink 'first'.
INSERT INTO pipefold_93d43a53_1_new_first_table (k, n)
SELECT k, n
FROM pipefold_93d43a53_1_work_first;

-- Add the rows of sink 'out'.
INSERT INTO pipefold_93d43a53_1_new_result (k, n)
SELECT k, n
FROM pipefold_93d43a53_1_work_out;

ALTER TABLE first_table RENAME TO pipefold_93d43a53_1_old_first_table;
ALTER TABLE pipefold_93d43a53_1_new_first_table RENAME TO first_table;

ALTER TABLE result RENAME TO pipefold_93d43a53_1_old_result;
ALTER TABLE pipefold_93d43a53_1_new_result RENAME TO result;

DROP TABLE IF EXISTS pipefold_93d43a53_1_old_result;
DROP TABLE IF EXISTS pipefold_93d43a53_1_old_first_table;
DROP TABLE IF EXISTS pipefold_93d43a53_1_new_result;
DROP TABLE IF EXISTS pipefold_93d43a53_1_new_first_table;
DROP TABLE IF EXISTS pipefold_93d43a53_1_work_first;
DROP TABLE IF EXISTS pipefold_93d43a53_1_work_out;

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_7e0d7c07_1_work_totals_out;

-- Compute the rows of sink 'totals_out'.
CREATE TABLE pipefold_7e0d7c07_1_work_totals_out AS
WITH totals_rows AS (
  SELECT g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
  FROM src
)
SELECT
  g,
  COUNT(*) AS rows,
  COUNT(i) AS known,
  COUNT(i_missing) AS gaps,
  CAST(COUNT(DISTINCT i) AS INTEGER) AS kinds,
  CAST(SUM(i) AS BIGINT) AS i,
  CAST(SUM(i) AS DOUBLE) / CAST(COUNT(i) AS DOUBLE) AS mean,
  MIN(i) AS least,
  MAX(i) AS most,
  COALESCE(MIN(b), TRUE) AS every,
  COALESCE(MAX(b), FALSE) AS "some"
FROM totals_rows
GROUP BY g;

CREATE TABLE IF NOT EXISTS totals_out (
  g VARCHAR,
  rows BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INTEGER,
  i BIGINT,
  mean DOUBLE,
  least INTEGER,
  most INTEGER,
  every BOOLEAN,
  "some" BOOLEAN
);
CREATE TABLE pipefold_7e0d7c07_1_new_totals_out (LIKE totals_out INCLUDING PROPERTIES);

-- Add the rows of sink 'totals_out'.
INSERT INTO pipefold_7e0d7c07_1_new_totals_out (g, rows, known, gaps, kinds, i, mean, least, most, every, "some")
SELECT g, rows, known, gaps, kinds, i, mean, least, most, every, "some"
FROM pipefold_7e0d7c07_1_work_totals_out;

ALTER TABLE totals_out RENAME TO pipefold_7e0d7c07_1_old_totals_out;
ALTER TABLE pipefold_7e0d7c07_1_new_totals_out RENAME TO totals_out;

DROP TABLE IF EXISTS pipefold_7e0d7c07_1_old_totals_out;
DROP TABLE IF EXISTS pipefold_7e0d7c07_1_new_totals_out;
DROP TABLE IF EXISTS pipefold_7e0d7c07_1_work_totals_out;

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'totals_out'.
CREATE TEMPORARY TABLE pipefold_totals_out AS
WITH totals_rows AS (
  SELECT ENCODE(g) AS g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
  FROM src
)
SELECT
  DECODE(totals_rows.g) AS g,
  COUNT(*) AS rows,
  COUNT(totals_rows.i) AS known,
  COUNT(totals_rows.i_missing) AS gaps,
  CAST(COUNT(DISTINCT totals_rows.i) AS INTEGER) AS kinds,
  CAST(SUM(totals_rows.i) AS BIGINT) AS i,
  CAST(SUM(totals_rows.i) AS DOUBLE) / CAST(COUNT(totals_rows.i) AS DOUBLE) AS mean,
  MIN(totals_rows.i) AS least,
  MAX(totals_rows.i) AS most,
  COALESCE(MIN(totals_rows.b), TRUE) AS every,
  COALESCE(MAX(totals_rows.b), FALSE) AS "some"
FROM totals_rows
GROUP BY totals_rows.g;

-- Fail if a column of the table would round its values.
SELECT CAST(ERROR('pipefold: ' || 'sink ''totals_out'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'FLOAT' THEN -2 WHEN 'DOUBLE' THEN -1 WHEN 'DATE' THEN 0 WHEN 'TIMESTAMP_S' THEN 0 WHEN 'TIMESTAMP_MS' THEN 3 ELSE numeric_scale END AS digits
  FROM duckdb_columns()
  WHERE schema_name = CURRENT_SCHEMA AND LOWER(table_name) = LOWER('totals_out')
) kept
WHERE digits <> -1 AND column_name IN ('mean');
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

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, rows, known, gaps, kinds, i, mean, least, most, every, "some")
SELECT g, rows, known, gaps, kinds, i, mean, least, most, every, "some"
FROM pipefold_totals_out;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_totals_out;

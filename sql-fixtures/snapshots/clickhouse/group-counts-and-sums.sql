-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'totals_out'.
CREATE TEMPORARY TABLE pipefold_totals_out ENGINE = MergeTree ORDER BY () AS
WITH totals_rows AS (
  SELECT src.g, src.i, CASE WHEN src.i IS NULL THEN 1 END AS i_missing, src.b
  FROM src
)
SELECT
  totals_rows.g,
  CAST(COUNT(*) AS Nullable(Int64)) AS rows,
  CAST(COUNT(totals_rows.i) AS Nullable(Int64)) AS known,
  CAST(COUNT(totals_rows.i_missing) AS Nullable(Int64)) AS gaps,
  CAST(COUNT(DISTINCT totals_rows.i) AS Nullable(Int32)) AS kinds,
  CAST(SUM(totals_rows.i) AS Nullable(Int64)) AS i,
  CAST(SUM(totals_rows.i) AS Nullable(Float64)) / CAST(COUNT(totals_rows.i) AS Nullable(Float64)) AS mean,
  MIN(totals_rows.i) AS least,
  MAX(totals_rows.i) AS most,
  CAST(COALESCE(MIN(totals_rows.b), TRUE) AS Nullable(Bool)) AS every,
  CAST(COALESCE(MAX(totals_rows.b), FALSE) AS Nullable(Bool)) AS "some"
FROM totals_rows
GROUP BY totals_rows.g;

-- Fail if a column of the table would round its values.
SELECT toInt32(parseDateTime('pipefold: ' || NULLIF('sink ''totals_out'' has a column that would round its values; compile with --url, which tests each value', '') || randomString(0), '!'))
FROM (
  SELECT LOWER(name) AS column_name,
    multiIf(match(type, 'Float32'), -2, match(type, 'Float64'), -1, match(type, 'Date(32)?([)]|$)'), 0, toInt32(COALESCE(numeric_scale, datetime_precision))) AS digits
  FROM system.columns
  WHERE database = currentDatabase() AND table = 'totals_out'
) kept
WHERE digits <> -1 AND column_name IN ('mean');
CREATE TABLE IF NOT EXISTS totals_out (
  g Nullable(String),
  rows Nullable(Int64),
  known Nullable(Int64),
  gaps Nullable(Int64),
  kinds Nullable(Int32),
  i Nullable(Int64),
  mean Nullable(Float64),
  least Nullable(Int32),
  most Nullable(Int32),
  every Nullable(Bool),
  "some" Nullable(Bool)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'totals_out'.
CREATE TABLE pipefold_7e0d7c07_1_spare_totals_out AS totals_out;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_7e0d7c07_1_spare_totals_out;
INSERT INTO pipefold_7e0d7c07_1_spare_totals_out (g, rows, known, gaps, kinds, i, mean, least, most, every, "some")
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_totals_out.g,
  pipefold_totals_out.rows,
  pipefold_totals_out.known,
  pipefold_totals_out.gaps,
  pipefold_totals_out.kinds,
  pipefold_totals_out.i,
  pipefold_totals_out.mean,
  pipefold_totals_out.least,
  pipefold_totals_out.most,
  pipefold_totals_out.every,
  pipefold_totals_out."some"
FROM pipefold_totals_out;
EXCHANGE TABLES pipefold_7e0d7c07_1_spare_totals_out AND totals_out;

DROP TABLE IF EXISTS pipefold_7e0d7c07_1_spare_totals_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_totals_out;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'totals_out'.
CREATE TEMP TABLE pipefold_totals_out AS
WITH totals_rows AS (
  SELECT COLLATE(g, '') AS g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
  FROM src
)
SELECT
  g,
  COUNT(*) AS `rows`,
  COUNT(i) AS known,
  COUNT(i_missing) AS gaps,
  CAST(COUNT(DISTINCT i) AS INT64) AS kinds,
  CAST(SUM(i) AS INT64) AS i,
  CAST(SUM(i) AS FLOAT64) / CAST(COUNT(i) AS FLOAT64) AS mean,
  MIN(i) AS least,
  MAX(i) AS most,
  COALESCE(MIN(b), TRUE) AS every,
  COALESCE(MAX(b), FALSE) AS `some`
FROM totals_rows
GROUP BY g;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS totals_out (
  g STRING,
  `rows` INT64,
  known INT64,
  gaps INT64,
  kinds INT64,
  i INT64,
  mean FLOAT64,
  least INT64,
  most INT64,
  every BOOL,
  `some` BOOL
);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out WHERE TRUE;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, `rows`, known, gaps, kinds, i, mean, least, most, every, `some`)
SELECT g, `rows`, known, gaps, kinds, i, mean, least, most, every, `some`
FROM pipefold_totals_out;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_totals_out;

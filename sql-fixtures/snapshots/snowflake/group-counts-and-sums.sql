-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'totals_out'.
CREATE TEMPORARY TABLE pipefold_totals_out AS
WITH totals_rows AS (
  SELECT COLLATE(g, '') AS g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
  FROM src
)
SELECT
  g,
  COUNT(*) AS "ROWS",
  COUNT(i) AS known,
  COUNT(i_missing) AS gaps,
  CAST(COUNT(DISTINCT i) AS INTEGER) AS kinds,
  CAST(SUM(i) AS BIGINT) AS i,
  CAST(SUM(i) AS DOUBLE) / CAST(COUNT(i) AS DOUBLE) AS mean,
  MIN(i) AS least,
  MAX(i) AS most,
  COALESCE(BOOLAND_AGG(b), TRUE) AS every,
  COALESCE(BOOLOR_AGG(b), FALSE) AS "SOME"
FROM totals_rows
GROUP BY g;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS totals_out (
  g VARCHAR,
  "ROWS" BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INTEGER,
  i BIGINT,
  mean DOUBLE,
  least INTEGER,
  most INTEGER,
  every BOOLEAN,
  "SOME" BOOLEAN
);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, "ROWS", known, gaps, kinds, i, mean, least, most, every, "SOME")
SELECT g, "ROWS", known, gaps, kinds, i, mean, least, most, every, "SOME"
FROM pipefold_totals_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_totals_out;

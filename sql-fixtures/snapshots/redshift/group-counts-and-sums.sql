-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'totals_out'.
CREATE TEMPORARY TABLE pipefold_totals_out AS
WITH totals_rows AS (
  SELECT TO_VARBYTE(g, 'utf8') AS g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
  FROM src
)
SELECT
  FROM_VARBYTE(totals_rows.g, 'utf8') AS g,
  COUNT(*) AS rows,
  COUNT(totals_rows.i) AS known,
  COUNT(totals_rows.i_missing) AS gaps,
  CAST(COUNT(DISTINCT totals_rows.i) AS INTEGER) AS kinds,
  CAST(SUM(totals_rows.i) AS BIGINT) AS i,
  CAST(SUM(totals_rows.i) AS DOUBLE PRECISION) / CAST(COUNT(totals_rows.i) AS DOUBLE PRECISION) AS mean,
  MIN(totals_rows.i) AS least,
  MAX(totals_rows.i) AS most,
  COALESCE(BOOL_AND(totals_rows.b), TRUE) AS every,
  COALESCE(BOOL_OR(totals_rows.b), FALSE) AS "some"
FROM totals_rows
GROUP BY totals_rows.g;

CREATE TABLE IF NOT EXISTS totals_out (
  g VARCHAR(MAX),
  rows BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INTEGER,
  i BIGINT,
  mean DOUBLE PRECISION,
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

DROP TABLE IF EXISTS pipefold_totals_out;

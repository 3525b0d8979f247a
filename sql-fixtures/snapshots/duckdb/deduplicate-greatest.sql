-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'kept_out'.
CREATE TEMPORARY TABLE pipefold_kept_out AS
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY ENCODE(g) ORDER BY i DESC NULLS LAST, ENCODE(s) NULLS LAST) AS place
  FROM src
)
SELECT g, i, s
FROM kept_ranked
WHERE place = 1;

CREATE TABLE IF NOT EXISTS kept_out (g VARCHAR, i INTEGER, s VARCHAR);

-- Delete the old rows of sink 'kept_out'.
DELETE FROM kept_out;

-- Add the rows of sink 'kept_out'.
INSERT INTO kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_kept_out;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_kept_out;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'kept_out'.
CREATE TEMPORARY TABLE pipefold_kept_out AS
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY TO_VARBYTE(g, 'utf8') ORDER BY i DESC NULLS LAST, TO_VARBYTE(s, 'utf8') NULLS LAST) AS place
  FROM src
)
SELECT g, i, s
FROM kept_ranked
WHERE place = 1;

CREATE TABLE IF NOT EXISTS kept_out (g VARCHAR(MAX), i INTEGER, s VARCHAR(MAX));

-- Delete the old rows of sink 'kept_out'.
DELETE FROM kept_out;

-- Add the rows of sink 'kept_out'.
INSERT INTO kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_kept_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_kept_out;

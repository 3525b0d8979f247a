-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  CAST('pipefold: [' || 'sink ''out'' has a row whose key field ''k'' is null'::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM pipefold_out
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT TO_VARBYTE(pipefold_out.k, 'utf8') AS k, COUNT(*) AS row_count
  FROM pipefold_out
  GROUP BY TO_VARBYTE(pipefold_out.k, 'utf8')
)
SELECT
  CAST('pipefold: [' || 'sink ''out'' has a repeated key: k is "'::VARCHAR || LEFT(FROM_VARBYTE(k, 'utf8'), 200) || '"'::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM out_counts
WHERE row_count > 1;

CREATE TABLE IF NOT EXISTS result (k VARCHAR(MAX), n INTEGER);

-- Upsert the rows of sink 'out'.
UPDATE result AS existing
SET n = given.n
FROM pipefold_out AS given
WHERE existing.k = given.k AND TO_VARBYTE(existing.k, 'utf8') = TO_VARBYTE(given.k, 'utf8');
INSERT INTO result (k, n)
SELECT given.k, given.n
FROM pipefold_out given
WHERE NOT EXISTS (
  SELECT 1 FROM result existing
  WHERE existing.k = given.k AND TO_VARBYTE(existing.k, 'utf8') = TO_VARBYTE(given.k, 'utf8')
);

COMMIT;

DROP TABLE IF EXISTS pipefold_out;

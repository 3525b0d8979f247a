-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  CAST(ERROR('pipefold: ' || 'sink ''out'' has a row whose key field ''k'' is null') AS INTEGER) AS message
FROM pipefold_out
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT ENCODE(pipefold_out.k) AS k, COUNT(*) AS row_count
  FROM pipefold_out
  GROUP BY ENCODE(pipefold_out.k)
)
SELECT
  CAST(ERROR('pipefold: ' || 'sink ''out'' has a repeated key: k is "' || LEFT(DECODE(k), 200) || '"') AS INTEGER) AS message
FROM out_counts
WHERE row_count > 1;

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER, PRIMARY KEY (k));

-- Upsert the rows of sink 'out'.
UPDATE result AS existing
SET n = given.n
FROM pipefold_out AS given
WHERE existing.k = given.k AND ENCODE(existing.k) = ENCODE(given.k);
INSERT INTO result (k, n)
SELECT given.k, given.n
FROM pipefold_out given
WHERE NOT EXISTS (
  SELECT 1 FROM result existing
  WHERE existing.k = given.k AND ENCODE(existing.k) = ENCODE(given.k)
);

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out;

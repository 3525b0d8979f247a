-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off result.
MERGE INTO pipefold_locks KEY (id) VALUES (1208218507400114295, RANDOM_UUID());

-- Compute the rows of sink 'out'.
CREATE LOCAL TEMPORARY TABLE pipefold_out TRANSACTIONAL AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' has a row whose key field ''k'' is null') AS INTEGER) AS message
FROM pipefold_out
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH pf_out_counts AS (
  SELECT STRINGTOUTF8(pipefold_out.k) AS k, COUNT(*) AS row_count
  FROM pipefold_out
  GROUP BY STRINGTOUTF8(pipefold_out.k)
)
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' has a repeated key: k is "' || LEFT(UTF8TOSTRING(k), 200) || '"') AS INTEGER) AS message
FROM pf_out_counts
WHERE row_count > 1;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER, PRIMARY KEY (k));

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off result.
MERGE INTO pipefold_locks KEY (id) VALUES (1208218507400114295, RANDOM_UUID());

-- Update with the rows of sink 'out'.
MERGE INTO result existing
USING pipefold_out given
ON (existing.k = given.k AND STRINGTOUTF8(existing.k) = STRINGTOUTF8(given.k))
WHEN MATCHED THEN UPDATE SET n = given.n;

COMMIT;

DROP TABLE IF EXISTS pipefold_out;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'kept_out'.
CREATE TEMP TABLE pipefold_kept_out AS
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY COLLATE(g, '') ORDER BY i DESC NULLS LAST, COLLATE(s, '') NULLS LAST) AS place
  FROM src
)
SELECT g, i, s
FROM kept_ranked
WHERE place = 1;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS kept_out (g STRING, i INT64, s STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'kept_out'.
DELETE FROM kept_out WHERE TRUE;

-- Add the rows of sink 'kept_out'.
INSERT INTO kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_kept_out;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_kept_out;

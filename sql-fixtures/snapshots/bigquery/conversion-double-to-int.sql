-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMP TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5 THEN CAST(FLOOR(x + x) - FLOOR(x) AS INT64)
    END AS x_int
  FROM src
)
SELECT was, x_int AS x
FROM p_tried
WHERE x IS NULL OR x_int IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMP TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5 THEN CAST(FLOOR(x + x) - FLOOR(x) AS INT64)
    END AS x_int
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_int IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (was FLOAT64, x INT64);

CREATE TABLE IF NOT EXISTS out_p_error (was FLOAT64, x FLOAT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error WHERE TRUE;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p WHERE TRUE;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_p_error;
DROP TABLE IF EXISTS _SESSION.pipefold_out_p;

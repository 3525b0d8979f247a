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
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *$')
        AND (IS_INF(SAFE_CAST(x AS FLOAT64)) IS FALSE OR NOT REGEXP_CONTAINS(COLLATE(x, ''), '[0-9]')) THEN CAST(x AS FLOAT64)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMP TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *$')
        AND (IS_INF(SAFE_CAST(x AS FLOAT64)) IS FALSE OR NOT REGEXP_CONTAINS(COLLATE(x, ''), '[0-9]')) THEN CAST(x AS FLOAT64)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (was STRING, x FLOAT64);

CREATE TABLE IF NOT EXISTS out_p_error (was STRING, x STRING);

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

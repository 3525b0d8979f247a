-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  ERROR('pipefold: ' || ('source \'src\' has a value in field \'x\' that fits no declared branch: its tag is "') || LEFT(x__tag, 200) || '"') AS message
FROM src
WHERE COLLATE(x__tag, '') NOT IN ('int', 'string');

-- Compute the rows of sink 'out_merged'.
CREATE TEMP TABLE pipefold_out_merged AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x__string, ''), '^[+-]?[0-9]+$')
        AND SAFE_CAST(x__string AS INT64) IS NOT NULL THEN CAST(x__string AS INT64)
    END AS x_long
  FROM src
  WHERE COLLATE(x__tag, '') = 'string' AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS INT64) AS x
FROM src
WHERE COLLATE(x__tag, '') = 'int' AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error'.
CREATE TEMP TABLE pipefold_out_texts_error AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x__string, ''), '^[+-]?[0-9]+$')
        AND SAFE_CAST(x__string AS INT64) IS NOT NULL THEN CAST(x__string AS INT64)
    END AS x_long
  FROM src
  WHERE COLLATE(x__tag, '') = 'string' AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_merged (id INT64, x INT64);

CREATE TABLE IF NOT EXISTS out_texts_error (id INT64, x STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_texts_error'.
DELETE FROM out_texts_error WHERE TRUE;

-- Delete the old rows of sink 'out_merged'.
DELETE FROM out_merged WHERE TRUE;

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM pipefold_out_merged;

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM pipefold_out_texts_error;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_texts_error;
DROP TABLE IF EXISTS _SESSION.pipefold_out_merged;

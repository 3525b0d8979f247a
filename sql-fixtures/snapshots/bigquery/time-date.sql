-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$')
        AND SAFE_CAST(x AS DATE) IS NOT NULL THEN SAFE_CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  ERROR('pipefold: ' || ('stage \'text\' cannot convert field \'x\' to string: ') || IF(x IS NULL, NULL, FORMAT('%t', x))) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (x IS NOT NULL);

-- Compute the rows of sink 'good'.
CREATE TEMP TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$')
        AND SAFE_CAST(x AS DATE) IS NOT NULL THEN SAFE_CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT CASE WHEN x IS NOT NULL THEN CAST(x AS STRING) END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMP TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$')
        AND SAFE_CAST(x AS DATE) IS NOT NULL THEN SAFE_CAST(x AS DATE)
    END AS x_date
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (x STRING);

CREATE TABLE IF NOT EXISTS bad (x STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'bad'.
DELETE FROM bad WHERE TRUE;

-- Delete the old rows of sink 'good'.
DELETE FROM good WHERE TRUE;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_bad;
DROP TABLE IF EXISTS _SESSION.pipefold_good;

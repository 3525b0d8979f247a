-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'good'.
CREATE TEMP TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN LENGTH(x) <= 1000 AND REGEXP_CONTAINS(COLLATE(x, ''), '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$')
        AND REGEXP_CONTAINS(CAST(SAFE_CAST(x AS NUMERIC) AS STRING), '^-?0?[0-9]{0,3}([.][0-9]{0,2})?$')
        AND TRIM(REGEXP_REPLACE(COLLATE(x, ''), '[eE].*|[^0-9]', ''), '0')
          = TRIM(REGEXP_REPLACE(CAST(SAFE_CAST(x AS NUMERIC) AS STRING), '[eE].*|[^0-9]', ''), '0')
      THEN SAFE_CAST(x AS NUMERIC)
    END AS x_decimal
  FROM stored
)
SELECT FORMAT('%.2f', x_decimal) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE TEMP TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN LENGTH(x) <= 1000 AND REGEXP_CONTAINS(COLLATE(x, ''), '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$')
        AND REGEXP_CONTAINS(CAST(SAFE_CAST(x AS NUMERIC) AS STRING), '^-?0?[0-9]{0,3}([.][0-9]{0,2})?$')
        AND TRIM(REGEXP_REPLACE(COLLATE(x, ''), '[eE].*|[^0-9]', ''), '0')
          = TRIM(REGEXP_REPLACE(CAST(SAFE_CAST(x AS NUMERIC) AS STRING), '[eE].*|[^0-9]', ''), '0')
      THEN SAFE_CAST(x AS NUMERIC)
    END AS x_decimal
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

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

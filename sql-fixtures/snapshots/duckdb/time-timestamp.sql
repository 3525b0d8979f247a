-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})') AND LEFT(x, 4) <> '0000'
        AND (TRY_CAST(UPPER(x) AS TIMESTAMPTZ) BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
        AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00') IS TRUE THEN CAST(UPPER(x) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS VARCHAR)) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL
  AND NOT (x BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
    AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00');

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})') AND LEFT(x, 4) <> '0000'
        AND (TRY_CAST(UPPER(x) AS TIMESTAMPTZ) BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
        AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00') IS TRUE THEN CAST(UPPER(x) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CASE
    WHEN x BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
      AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00' THEN REPLACE(STRFTIME(MAKE_TIMESTAMP(EPOCH_US(x)), '%Y-%m-%dT%H:%M:%S.%fZ'), '.000000', '')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})') AND LEFT(x, 4) <> '0000'
        AND (TRY_CAST(UPPER(x) AS TIMESTAMPTZ) BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
        AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00') IS TRUE THEN CAST(UPPER(x) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

CREATE TABLE IF NOT EXISTS good (x VARCHAR);

CREATE TABLE IF NOT EXISTS bad (x VARCHAR);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_bad;
DROP TABLE IF EXISTS temp.main.pipefold_good;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$')
        AND SAFE.TIMESTAMP_SUB(
        TIMESTAMP(SAFE_CAST(REGEXP_REPLACE(
          REGEXP_EXTRACT(COLLATE(x, ''), '^.{16}(?::..(?:[.][0-9]{1,6})?)?'), '^.{16}$', r'\0:00') AS DATETIME), 'UTC'),
        INTERVAL IF(REGEXP_CONTAINS(COLLATE(x, ''), '-[0-9:]+$'), -1, 1) * IFNULL(TIME_DIFF(
          SAFE_CAST(LEFT(REGEXP_EXTRACT(COLLATE(x, ''), '[+-]([0-9:]+)$') || ':00:00', 8) AS TIME),
          TIME '00:00:00', SECOND), 0) SECOND) IS NOT NULL THEN SAFE.TIMESTAMP_SUB(
        TIMESTAMP(SAFE_CAST(REGEXP_REPLACE(
          REGEXP_EXTRACT(COLLATE(x, ''), '^.{16}(?::..(?:[.][0-9]{1,6})?)?'), '^.{16}$', r'\0:00') AS DATETIME), 'UTC'),
        INTERVAL IF(REGEXP_CONTAINS(COLLATE(x, ''), '-[0-9:]+$'), -1, 1) * IFNULL(TIME_DIFF(
          SAFE_CAST(LEFT(REGEXP_EXTRACT(COLLATE(x, ''), '[+-]([0-9:]+)$') || ':00:00', 8) AS TIME),
          TIME '00:00:00', SECOND), 0) SECOND)
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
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
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$')
        AND SAFE.TIMESTAMP_SUB(
        TIMESTAMP(SAFE_CAST(REGEXP_REPLACE(
          REGEXP_EXTRACT(COLLATE(x, ''), '^.{16}(?::..(?:[.][0-9]{1,6})?)?'), '^.{16}$', r'\0:00') AS DATETIME), 'UTC'),
        INTERVAL IF(REGEXP_CONTAINS(COLLATE(x, ''), '-[0-9:]+$'), -1, 1) * IFNULL(TIME_DIFF(
          SAFE_CAST(LEFT(REGEXP_EXTRACT(COLLATE(x, ''), '[+-]([0-9:]+)$') || ':00:00', 8) AS TIME),
          TIME '00:00:00', SECOND), 0) SECOND) IS NOT NULL THEN SAFE.TIMESTAMP_SUB(
        TIMESTAMP(SAFE_CAST(REGEXP_REPLACE(
          REGEXP_EXTRACT(COLLATE(x, ''), '^.{16}(?::..(?:[.][0-9]{1,6})?)?'), '^.{16}$', r'\0:00') AS DATETIME), 'UTC'),
        INTERVAL IF(REGEXP_CONTAINS(COLLATE(x, ''), '-[0-9:]+$'), -1, 1) * IFNULL(TIME_DIFF(
          SAFE_CAST(LEFT(REGEXP_EXTRACT(COLLATE(x, ''), '[+-]([0-9:]+)$') || ':00:00', 8) AS TIME),
          TIME '00:00:00', SECOND), 0) SECOND)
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
    WHEN x IS NOT NULL
      THEN REPLACE(FORMAT_TIMESTAMP('%E4Y-%m-%dT%H:%M:%E6SZ', x, 'UTC'), '.000000', '')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMP TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_CONTAINS(COLLATE(x, ''), '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$')
        AND SAFE.TIMESTAMP_SUB(
        TIMESTAMP(SAFE_CAST(REGEXP_REPLACE(
          REGEXP_EXTRACT(COLLATE(x, ''), '^.{16}(?::..(?:[.][0-9]{1,6})?)?'), '^.{16}$', r'\0:00') AS DATETIME), 'UTC'),
        INTERVAL IF(REGEXP_CONTAINS(COLLATE(x, ''), '-[0-9:]+$'), -1, 1) * IFNULL(TIME_DIFF(
          SAFE_CAST(LEFT(REGEXP_EXTRACT(COLLATE(x, ''), '[+-]([0-9:]+)$') || ':00:00', 8) AS TIME),
          TIME '00:00:00', SECOND), 0) SECOND) IS NOT NULL THEN SAFE.TIMESTAMP_SUB(
        TIMESTAMP(SAFE_CAST(REGEXP_REPLACE(
          REGEXP_EXTRACT(COLLATE(x, ''), '^.{16}(?::..(?:[.][0-9]{1,6})?)?'), '^.{16}$', r'\0:00') AS DATETIME), 'UTC'),
        INTERVAL IF(REGEXP_CONTAINS(COLLATE(x, ''), '-[0-9:]+$'), -1, 1) * IFNULL(TIME_DIFF(
          SAFE_CAST(LEFT(REGEXP_EXTRACT(COLLATE(x, ''), '[+-]([0-9:]+)$') || ':00:00', 8) AS TIME),
          TIME '00:00:00', SECOND), 0) SECOND)
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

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

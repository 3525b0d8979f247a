-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})\\z')
        AND (TRY_CAST(REGEXP_REPLACE(UPPER(x COLLATE UTF8_BINARY), '^.{16}(?!:)', '$0:00') AS TIMESTAMP_LTZ) BETWEEN TIMESTAMP_LTZ '0001-01-01 00:00:00Z'
        AND TIMESTAMP_LTZ '9999-12-31 23:59:59.999999Z') IS TRUE THEN TRY_CAST(REGEXP_REPLACE(UPPER(x COLLATE UTF8_BINARY), '^.{16}(?!:)', '$0:00') AS TIMESTAMP_LTZ)
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'text\' cannot convert field \'x\' to string: ') || CAST(x AS STRING)) AS INT) AS message
FROM typed
WHERE x IS NOT NULL
  AND NOT (x BETWEEN TIMESTAMP_LTZ '0001-01-01 00:00:00Z'
    AND TIMESTAMP_LTZ '9999-12-31 23:59:59.999999Z');

-- Compute the rows of sink 'good'.
CREATE TABLE IDENTIFIER('pipefold_good' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})\\z')
        AND (TRY_CAST(REGEXP_REPLACE(UPPER(x COLLATE UTF8_BINARY), '^.{16}(?!:)', '$0:00') AS TIMESTAMP_LTZ) BETWEEN TIMESTAMP_LTZ '0001-01-01 00:00:00Z'
        AND TIMESTAMP_LTZ '9999-12-31 23:59:59.999999Z') IS TRUE THEN TRY_CAST(REGEXP_REPLACE(UPPER(x COLLATE UTF8_BINARY), '^.{16}(?!:)', '$0:00') AS TIMESTAMP_LTZ)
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
    WHEN x BETWEEN TIMESTAMP_LTZ '0001-01-01 00:00:00Z'
      AND TIMESTAMP_LTZ '9999-12-31 23:59:59.999999Z' THEN REPLACE(OVERLAY('0000-00-00T00:00:00.000000', REPLACE(CAST(TIMESTAMP_NTZ '1970-01-01' + UNIX_MICROS(x) * INTERVAL 1 MICROSECOND AS STRING), ' ', 'T'), 1), '.000000', '') || 'Z'
  END AS x
FROM typed;
CREATE OR REPLACE TEMPORARY VIEW pipefold_good AS SELECT * FROM IDENTIFIER('pipefold_good' || pipefold_run);

-- Compute the rows of sink 'bad'.
CREATE TABLE IDENTIFIER('pipefold_bad' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})\\z')
        AND (TRY_CAST(REGEXP_REPLACE(UPPER(x COLLATE UTF8_BINARY), '^.{16}(?!:)', '$0:00') AS TIMESTAMP_LTZ) BETWEEN TIMESTAMP_LTZ '0001-01-01 00:00:00Z'
        AND TIMESTAMP_LTZ '9999-12-31 23:59:59.999999Z') IS TRUE THEN TRY_CAST(REGEXP_REPLACE(UPPER(x COLLATE UTF8_BINARY), '^.{16}(?!:)', '$0:00') AS TIMESTAMP_LTZ)
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_bad AS SELECT * FROM IDENTIFIER('pipefold_bad' || pipefold_run);

CREATE TABLE IF NOT EXISTS good (x STRING);

CREATE TABLE IF NOT EXISTS bad (x STRING);

-- Replace the rows of sink 'good'.
INSERT OVERWRITE good (x)
SELECT x
FROM pipefold_good;

-- Replace the rows of sink 'bad'.
INSERT OVERWRITE bad (x)
SELECT x
FROM pipefold_bad;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_bad' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_good' || pipefold_run);

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})\z') AND x NOT LIKE '0000%'
        THEN COALESCE(YEAR(TRY_CAST(REGEXP_REPLACE(x, '[Tt ]([0-9:.]+).*', ' $1') AS TIMESTAMP(6))
      - IF(REGEXP_LIKE(x, '-[0-9:]+\z'), -1, 1)
      * (TRY_CAST(RPAD(COALESCE(REGEXP_EXTRACT(x, '[+-]([0-9:]+)\z', 1), '00'), 8, ':00') AS TIME) - TIME '00:00')) BETWEEN 1 AND 9999, FALSE)
        ELSE FALSE
      END THEN WITH_TIMEZONE(TRY_CAST(REGEXP_REPLACE(x, '[Tt ]([0-9:.]+).*', ' $1') AS TIMESTAMP(6))
      - IF(REGEXP_LIKE(x, '-[0-9:]+\z'), -1, 1)
      * (TRY_CAST(RPAD(COALESCE(REGEXP_EXTRACT(x, '[+-]([0-9:]+)\z', 1), '00'), 8, ':00') AS TIME) - TIME '00:00'), 'UTC')
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CAST(FAIL('pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS VARCHAR)) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL
  AND NOT (YEAR(CAST(AT_TIMEZONE(x, 'UTC') AS TIMESTAMP(6))) BETWEEN 1 AND 9999
    AND x = CAST(x AS TIMESTAMP(6) WITH TIME ZONE));

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_good;

-- Compute the rows of sink 'good'.
CREATE TABLE pipefold_3eb9713c_1_work_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})\z') AND x NOT LIKE '0000%'
        THEN COALESCE(YEAR(TRY_CAST(REGEXP_REPLACE(x, '[Tt ]([0-9:.]+).*', ' $1') AS TIMESTAMP(6))
      - IF(REGEXP_LIKE(x, '-[0-9:]+\z'), -1, 1)
      * (TRY_CAST(RPAD(COALESCE(REGEXP_EXTRACT(x, '[+-]([0-9:]+)\z', 1), '00'), 8, ':00') AS TIME) - TIME '00:00')) BETWEEN 1 AND 9999, FALSE)
        ELSE FALSE
      END THEN WITH_TIMEZONE(TRY_CAST(REGEXP_REPLACE(x, '[Tt ]([0-9:.]+).*', ' $1') AS TIMESTAMP(6))
      - IF(REGEXP_LIKE(x, '-[0-9:]+\z'), -1, 1)
      * (TRY_CAST(RPAD(COALESCE(REGEXP_EXTRACT(x, '[+-]([0-9:]+)\z', 1), '00'), 8, ':00') AS TIME) - TIME '00:00'), 'UTC')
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
    WHEN YEAR(CAST(AT_TIMEZONE(x, 'UTC') AS TIMESTAMP(6))) BETWEEN 1 AND 9999
      AND x = CAST(x AS TIMESTAMP(6) WITH TIME ZONE) THEN REPLACE(REPLACE(CAST(CAST(AT_TIMEZONE(x, 'UTC') AS TIMESTAMP(6)) AS VARCHAR), ' ', 'T') || 'Z', '.000000', '')
  END AS x
FROM typed;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_bad;

-- Compute the rows of sink 'bad'.
CREATE TABLE pipefold_3eb9713c_1_work_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})\z') AND x NOT LIKE '0000%'
        THEN COALESCE(YEAR(TRY_CAST(REGEXP_REPLACE(x, '[Tt ]([0-9:.]+).*', ' $1') AS TIMESTAMP(6))
      - IF(REGEXP_LIKE(x, '-[0-9:]+\z'), -1, 1)
      * (TRY_CAST(RPAD(COALESCE(REGEXP_EXTRACT(x, '[+-]([0-9:]+)\z', 1), '00'), 8, ':00') AS TIME) - TIME '00:00')) BETWEEN 1 AND 9999, FALSE)
        ELSE FALSE
      END THEN WITH_TIMEZONE(TRY_CAST(REGEXP_REPLACE(x, '[Tt ]([0-9:.]+).*', ' $1') AS TIMESTAMP(6))
      - IF(REGEXP_LIKE(x, '-[0-9:]+\z'), -1, 1)
      * (TRY_CAST(RPAD(COALESCE(REGEXP_EXTRACT(x, '[+-]([0-9:]+)\z', 1), '00'), 8, ':00') AS TIME) - TIME '00:00'), 'UTC')
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

CREATE TABLE IF NOT EXISTS good (x VARCHAR);
CREATE TABLE pipefold_3eb9713c_1_new_good (LIKE good INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS bad (x VARCHAR);
CREATE TABLE pipefold_3eb9713c_1_new_bad (LIKE bad INCLUDING PROPERTIES);

-- Add the rows of sink 'good'.
INSERT INTO pipefold_3eb9713c_1_new_good (x)
SELECT x
FROM pipefold_3eb9713c_1_work_good;

-- Add the rows of sink 'bad'.
INSERT INTO pipefold_3eb9713c_1_new_bad (x)
SELECT x
FROM pipefold_3eb9713c_1_work_bad;

ALTER TABLE good RENAME TO pipefold_3eb9713c_1_old_good;
ALTER TABLE pipefold_3eb9713c_1_new_good RENAME TO good;

ALTER TABLE bad RENAME TO pipefold_3eb9713c_1_old_bad;
ALTER TABLE pipefold_3eb9713c_1_new_bad RENAME TO bad;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_old_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_old_good;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_new_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_new_good;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_good;

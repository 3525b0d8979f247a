-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN COLLATE(x, 'case_sensitive') ~ '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2}))$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND NOT (COLLATE(x, 'case_sensitive') ~ '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]')
        THEN EXTRACT(YEAR FROM CAST(SUBSTRING(COLLATE(x, 'case_sensitive'), 1, 10) || ' '
        || SUBSTRING(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')
          || SUBSTRING('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTRING('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')) + 1) AS TIMESTAMPTZ) AT TIME ZONE 'UTC')
        ELSE 0
      END BETWEEN 1 AND 9999 THEN CAST(SUBSTRING(COLLATE(x, 'case_sensitive'), 1, 10) || ' '
        || SUBSTRING(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')
          || SUBSTRING('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTRING('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')) + 1) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CAST('pipefold: [' || 'stage ''text'' cannot convert field ''x'' to string: '::VARCHAR || CAST(x AS VARCHAR(MAX)) || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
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
      WHEN CASE WHEN COLLATE(x, 'case_sensitive') ~ '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2}))$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND NOT (COLLATE(x, 'case_sensitive') ~ '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]')
        THEN EXTRACT(YEAR FROM CAST(SUBSTRING(COLLATE(x, 'case_sensitive'), 1, 10) || ' '
        || SUBSTRING(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')
          || SUBSTRING('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTRING('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')) + 1) AS TIMESTAMPTZ) AT TIME ZONE 'UTC')
        ELSE 0
      END BETWEEN 1 AND 9999 THEN CAST(SUBSTRING(COLLATE(x, 'case_sensitive'), 1, 10) || ' '
        || SUBSTRING(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')
          || SUBSTRING('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTRING('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')) + 1) AS TIMESTAMPTZ)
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
      AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00' THEN REPLACE(TO_CHAR(x AT TIME ZONE 'UTC',  'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'), '.000000', '')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN COLLATE(x, 'case_sensitive') ~ '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2}))$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND NOT (COLLATE(x, 'case_sensitive') ~ '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]')
        THEN EXTRACT(YEAR FROM CAST(SUBSTRING(COLLATE(x, 'case_sensitive'), 1, 10) || ' '
        || SUBSTRING(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')
          || SUBSTRING('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTRING('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')) + 1) AS TIMESTAMPTZ) AT TIME ZONE 'UTC')
        ELSE 0
      END BETWEEN 1 AND 9999 THEN CAST(SUBSTRING(COLLATE(x, 'case_sensitive'), 1, 10) || ' '
        || SUBSTRING(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')
          || SUBSTRING('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, 'case_sensitive'), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTRING('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, 'case_sensitive')), 'Z', '+00'), '[+-][0-9:]+$')) + 1) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

CREATE TABLE IF NOT EXISTS good (x VARCHAR(MAX));

CREATE TABLE IF NOT EXISTS bad (x VARCHAR(MAX));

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

DROP TABLE IF EXISTS pipefold_bad;
DROP TABLE IF EXISTS pipefold_good;

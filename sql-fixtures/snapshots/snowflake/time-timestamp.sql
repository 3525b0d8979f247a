-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(COLLATE(x, ''), '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})')
        AND NOT (REGEXP_LIKE(COLLATE(x, ''), '(0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*'))
        THEN YEAR(CONVERT_TIMEZONE('UTC', TO_TIMESTAMP_TZ(SUBSTR(COLLATE(x, ''), 1, 10) || ' '
        || SUBSTR(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')
          || SUBSTR('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTR('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')) + 1), 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM')))
        ELSE 0
      END BETWEEN 1 AND 9999 THEN CONVERT_TIMEZONE('UTC', TO_TIMESTAMP_TZ(SUBSTR(COLLATE(x, ''), 1, 10) || ' '
        || SUBSTR(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')
          || SUBSTR('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTR('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')) + 1), 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM'))
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CAST('pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS VARCHAR) || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL
  AND NOT (YEAR(CONVERT_TIMEZONE('UTC', x)) BETWEEN 1 AND 9999 AND RIGHT(TO_CHAR(x, 'FF9'), 3) = '000');

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(COLLATE(x, ''), '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})')
        AND NOT (REGEXP_LIKE(COLLATE(x, ''), '(0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*'))
        THEN YEAR(CONVERT_TIMEZONE('UTC', TO_TIMESTAMP_TZ(SUBSTR(COLLATE(x, ''), 1, 10) || ' '
        || SUBSTR(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')
          || SUBSTR('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTR('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')) + 1), 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM')))
        ELSE 0
      END BETWEEN 1 AND 9999 THEN CONVERT_TIMEZONE('UTC', TO_TIMESTAMP_TZ(SUBSTR(COLLATE(x, ''), 1, 10) || ' '
        || SUBSTR(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')
          || SUBSTR('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTR('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')) + 1), 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM'))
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
    WHEN YEAR(CONVERT_TIMEZONE('UTC', x)) BETWEEN 1 AND 9999 AND RIGHT(TO_CHAR(x, 'FF9'), 3) = '000'
      THEN REPLACE(TO_CHAR(CONVERT_TIMEZONE('UTC', x),  'YYYY-MM-DD"T"HH24:MI:SS.FF6"Z"'), '.000000', '')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(COLLATE(x, ''), '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})')
        AND NOT (REGEXP_LIKE(COLLATE(x, ''), '(0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*'))
        THEN YEAR(CONVERT_TIMEZONE('UTC', TO_TIMESTAMP_TZ(SUBSTR(COLLATE(x, ''), 1, 10) || ' '
        || SUBSTR(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')
          || SUBSTR('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTR('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')) + 1), 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM')))
        ELSE 0
      END BETWEEN 1 AND 9999 THEN CONVERT_TIMEZONE('UTC', TO_TIMESTAMP_TZ(SUBSTR(COLLATE(x, ''), 1, 10) || ' '
        || SUBSTR(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')
          || SUBSTR('00:00:00.000000', LENGTH(REGEXP_SUBSTR(COLLATE(x, ''), '[0-9]{2}:[0-9:.]+')) + 1), 1, 15)
        || REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')
          || SUBSTR('+00:00', LENGTH(REGEXP_SUBSTR(REPLACE(UPPER(COLLATE(x, '')), 'Z', '+00'), '[+-][0-9:]+$')) + 1), 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM'))
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (x VARCHAR);

CREATE TABLE IF NOT EXISTS bad (x VARCHAR);

BEGIN TRANSACTION;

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

-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(COLLATE(x, ''), '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])')
        AND NOT (REGEXP_LIKE(COLLATE(x, ''), '(0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*')) THEN TO_DATE(x, 'YYYY-MM-DD')
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CAST('pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS VARCHAR) || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (YEAR(x) BETWEEN 1 AND 9999);

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(COLLATE(x, ''), '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])')
        AND NOT (REGEXP_LIKE(COLLATE(x, ''), '(0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*')) THEN TO_DATE(x, 'YYYY-MM-DD')
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT CASE WHEN YEAR(x) BETWEEN 1 AND 9999 THEN TO_CHAR(x, 'YYYY-MM-DD') END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(COLLATE(x, ''), '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])')
        AND NOT (REGEXP_LIKE(COLLATE(x, ''), '(0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*')) THEN TO_DATE(x, 'YYYY-MM-DD')
    END AS x_date
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;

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

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])')
        AND (TRY_CAST(x AS DATE) BETWEEN DATE '0001-01-01' AND DATE '9999-12-31') IS TRUE THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS VARCHAR)) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31');

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])')
        AND (TRY_CAST(x AS DATE) BETWEEN DATE '0001-01-01' AND DATE '9999-12-31') IS TRUE THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CASE
    WHEN x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31' THEN STRFTIME(x, '%Y-%m-%d')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])')
        AND (TRY_CAST(x AS DATE) BETWEEN DATE '0001-01-01' AND DATE '9999-12-31') IS TRUE THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;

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

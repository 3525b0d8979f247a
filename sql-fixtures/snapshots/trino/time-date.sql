-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\z') AND x NOT LIKE '0000%'
        THEN TRY_CAST(x AS DATE) IS NOT NULL
        ELSE FALSE
      END THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CAST(FAIL('pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS VARCHAR)) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31');

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_good;

-- Compute the rows of sink 'good'.
CREATE TABLE pipefold_3eb9713c_1_work_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\z') AND x NOT LIKE '0000%'
        THEN TRY_CAST(x AS DATE) IS NOT NULL
        ELSE FALSE
      END THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CASE WHEN x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31' THEN CAST(x AS VARCHAR) END AS x
FROM typed;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_bad;

-- Compute the rows of sink 'bad'.
CREATE TABLE pipefold_3eb9713c_1_work_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE WHEN REGEXP_LIKE(x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\z') AND x NOT LIKE '0000%'
        THEN TRY_CAST(x AS DATE) IS NOT NULL
        ELSE FALSE
      END THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;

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

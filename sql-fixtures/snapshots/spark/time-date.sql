-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\\z')
        AND (TRY_CAST(x AS DATE) BETWEEN DATE '0001-01-01' AND DATE '9999-12-31') IS TRUE THEN TRY_CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'text\' cannot convert field \'x\' to string: ') || CAST(x AS STRING)) AS INT) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31');

-- Compute the rows of sink 'good'.
CREATE TABLE IDENTIFIER('pipefold_good' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\\z')
        AND (TRY_CAST(x AS DATE) BETWEEN DATE '0001-01-01' AND DATE '9999-12-31') IS TRUE THEN TRY_CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CASE WHEN x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31' THEN CAST(x AS STRING) END AS x
FROM typed;
CREATE OR REPLACE TEMPORARY VIEW pipefold_good AS SELECT * FROM IDENTIFIER('pipefold_good' || pipefold_run);

-- Compute the rows of sink 'bad'.
CREATE TABLE IDENTIFIER('pipefold_bad' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x COLLATE UTF8_BINARY, '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\\z')
        AND (TRY_CAST(x AS DATE) BETWEEN DATE '0001-01-01' AND DATE '9999-12-31') IS TRUE THEN TRY_CAST(x AS DATE)
    END AS x_date
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;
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

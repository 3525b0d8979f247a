-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'good'.
CREATE TABLE IDENTIFIER('pipefold_good' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    x,
    TRANSFORM(ARRAY(x COLLATE UTF8_BINARY), s -> CASE
      WHEN LENGTH(s) > 1000 OR NOT REGEXP_LIKE(s, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\\z') THEN NULL
      WHEN s RLIKE '^[-+.0]*([eE]|$)' THEN CAST(0 AS DECIMAL(5, 2))
      WHEN LENGTH(REGEXP_EXTRACT(s, '[.]([0-9]*)'))
        - LENGTH(REGEXP_EXTRACT(REPLACE(s, '.'), '[1-9](0*)([eE]|$)'))
        - COALESCE(TRY_CAST(REGEXP_EXTRACT(s, '[eE](.*)') AS INT), 0) <= 2 THEN TRY_CAST(s AS DECIMAL(5, 2))
    END)[0] AS x_decimal
  FROM stored
)
SELECT FORMAT_NUMBER(x_decimal, '0.00') AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_good AS SELECT * FROM IDENTIFIER('pipefold_good' || pipefold_run);

-- Compute the rows of sink 'bad'.
CREATE TABLE IDENTIFIER('pipefold_bad' || pipefold_run) AS
WITH typed_tried AS (
  SELECT
    x,
    TRANSFORM(ARRAY(x COLLATE UTF8_BINARY), s -> CASE
      WHEN LENGTH(s) > 1000 OR NOT REGEXP_LIKE(s, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\\z') THEN NULL
      WHEN s RLIKE '^[-+.0]*([eE]|$)' THEN CAST(0 AS DECIMAL(5, 2))
      WHEN LENGTH(REGEXP_EXTRACT(s, '[.]([0-9]*)'))
        - LENGTH(REGEXP_EXTRACT(REPLACE(s, '.'), '[1-9](0*)([eE]|$)'))
        - COALESCE(TRY_CAST(REGEXP_EXTRACT(s, '[eE](.*)') AS INT), 0) <= 2 THEN TRY_CAST(s AS DECIMAL(5, 2))
    END)[0] AS x_decimal
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;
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

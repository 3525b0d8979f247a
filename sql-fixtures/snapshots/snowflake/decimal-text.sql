-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(CASE
      WHEN LENGTH(x) <= 1000 AND REGEXP_LIKE(COLLATE(x, ''), '.*[0-9].*')
        AND REGEXP_LIKE(COLLATE(x, ''), '[+-]?0*[0-9]{0,3}([.][0-9]{0,2}0*)?')
      THEN x
    END AS NUMBER(5, 2)) AS x_decimal
  FROM stored
)
SELECT CAST(CAST(x_decimal AS NUMBER(5, 2)) AS VARCHAR) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(CASE
      WHEN LENGTH(x) <= 1000 AND REGEXP_LIKE(COLLATE(x, ''), '.*[0-9].*')
        AND REGEXP_LIKE(COLLATE(x, ''), '[+-]?0*[0-9]{0,3}([.][0-9]{0,2}0*)?')
      THEN x
    END AS NUMBER(5, 2)) AS x_decimal
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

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

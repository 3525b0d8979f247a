-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(NULLIF(REGEXP_EXTRACT(CASE
      WHEN LENGTH(x) > 1000 OR NOT REGEXP_FULL_MATCH(x, '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?') THEN NULL
      WHEN NOT REGEXP_MATCHES(x, '[eE]') THEN x
      ELSE LIST_TRANSFORM(
        [(REGEXP_EXTRACT(x, '^-?'), REGEXP_REPLACE(x, '[eE].*|[^0-9]', '', 'g'),
          LENGTH(REGEXP_EXTRACT(x, '^[+-]?([0-9]*)', 1))::INTEGER + TRY_CAST(REGEXP_EXTRACT(x, '[^eE]*$') AS INTEGER))],
        LAMBDA n: n[1] || '0' || RPAD(n[2], n[3], '0') || '.' || REPEAT('0', -n[3]) || n[2][GREATEST(n[3], 0) + 1:])[1]
    END, '^[+-]?0*[0-9]{0,3}([.][0-9]{0,2}0*)?$'), '') AS DECIMAL(5, 2)) AS x_decimal
  FROM stored
)
SELECT CAST(CAST(x_decimal AS DECIMAL(5, 2)) AS VARCHAR) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(NULLIF(REGEXP_EXTRACT(CASE
      WHEN LENGTH(x) > 1000 OR NOT REGEXP_FULL_MATCH(x, '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?') THEN NULL
      WHEN NOT REGEXP_MATCHES(x, '[eE]') THEN x
      ELSE LIST_TRANSFORM(
        [(REGEXP_EXTRACT(x, '^-?'), REGEXP_REPLACE(x, '[eE].*|[^0-9]', '', 'g'),
          LENGTH(REGEXP_EXTRACT(x, '^[+-]?([0-9]*)', 1))::INTEGER + TRY_CAST(REGEXP_EXTRACT(x, '[^eE]*$') AS INTEGER))],
        LAMBDA n: n[1] || '0' || RPAD(n[2], n[3], '0') || '.' || REPEAT('0', -n[3]) || n[2][GREATEST(n[3], 0) + 1:])[1]
    END, '^[+-]?0*[0-9]{0,3}([.][0-9]{0,2}0*)?$'), '') AS DECIMAL(5, 2)) AS x_decimal
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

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

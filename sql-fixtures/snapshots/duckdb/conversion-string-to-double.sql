-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, ' *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *')
        AND (ISFINITE(TRY_CAST(x AS DOUBLE)) OR NOT REGEXP_MATCHES(x, '[0-9]')) THEN CAST(x AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN REGEXP_FULL_MATCH(x, ' *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *')
        AND (ISFINITE(TRY_CAST(x AS DOUBLE)) OR NOT REGEXP_MATCHES(x, '[0-9]')) THEN CAST(x AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

-- Fail if a column of the table would round its values.
SELECT CAST(ERROR('pipefold: ' || 'sink ''out_p'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'FLOAT' THEN -2 WHEN 'DOUBLE' THEN -1 WHEN 'DATE' THEN 0 WHEN 'TIMESTAMP_S' THEN 0 WHEN 'TIMESTAMP_MS' THEN 3 ELSE numeric_scale END AS digits
  FROM duckdb_columns()
  WHERE schema_name = CURRENT_SCHEMA AND LOWER(table_name) = LOWER('out_p')
) kept
WHERE digits <> -1 AND column_name IN ('x');
CREATE TABLE IF NOT EXISTS out_p (was VARCHAR, x DOUBLE);

CREATE TABLE IF NOT EXISTS out_p_error (was VARCHAR, x VARCHAR);

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out_p_error;
DROP TABLE IF EXISTS temp.main.pipefold_out_p;

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT id, CAST(cost AS DOUBLE) AS price
FROM src;

-- Fail if a column of the table would round its values.
SELECT CAST(ERROR('pipefold: ' || 'sink ''out_p'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'FLOAT' THEN -2 WHEN 'DOUBLE' THEN -1 WHEN 'DATE' THEN 0 WHEN 'TIMESTAMP_S' THEN 0 WHEN 'TIMESTAMP_MS' THEN 3 ELSE numeric_scale END AS digits
  FROM duckdb_columns()
  WHERE schema_name = CURRENT_SCHEMA AND LOWER(table_name) = LOWER('out_p')
) kept
WHERE digits <> -1 AND column_name IN ('price');
CREATE TABLE IF NOT EXISTS out_p (id VARCHAR, price DOUBLE);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out_p;

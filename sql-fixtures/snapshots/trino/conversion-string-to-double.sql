-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_576d1af8_1_work_out_p;

-- Compute the rows of sink 'out_p'.
CREATE TABLE pipefold_576d1af8_1_work_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN REGEXP_LIKE(x, '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *\z')
        AND (IS_FINITE(TRY_CAST(x AS DOUBLE)) OR NOT REGEXP_LIKE(x, '[0-9]')) THEN CAST(x AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

DROP TABLE IF EXISTS pipefold_576d1af8_1_work_out_p_error;

-- Compute the rows of sink 'out_p_error'.
CREATE TABLE pipefold_576d1af8_1_work_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN REGEXP_LIKE(x, '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *\z')
        AND (IS_FINITE(TRY_CAST(x AS DOUBLE)) OR NOT REGEXP_LIKE(x, '[0-9]')) THEN CAST(x AS DOUBLE)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

CREATE TABLE IF NOT EXISTS out_p (was VARCHAR, x DOUBLE);
CREATE TABLE pipefold_576d1af8_1_new_out_p (LIKE out_p INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_p_error (was VARCHAR, x VARCHAR);
CREATE TABLE pipefold_576d1af8_1_new_out_p_error (LIKE out_p_error INCLUDING PROPERTIES);

-- Add the rows of sink 'out_p'.
INSERT INTO pipefold_576d1af8_1_new_out_p (was, x)
SELECT was, x
FROM pipefold_576d1af8_1_work_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO pipefold_576d1af8_1_new_out_p_error (was, x)
SELECT was, x
FROM pipefold_576d1af8_1_work_out_p_error;

ALTER TABLE out_p RENAME TO pipefold_576d1af8_1_old_out_p;
ALTER TABLE pipefold_576d1af8_1_new_out_p RENAME TO out_p;

ALTER TABLE out_p_error RENAME TO pipefold_576d1af8_1_old_out_p_error;
ALTER TABLE pipefold_576d1af8_1_new_out_p_error RENAME TO out_p_error;

DROP TABLE IF EXISTS pipefold_576d1af8_1_old_out_p_error;
DROP TABLE IF EXISTS pipefold_576d1af8_1_old_out_p;
DROP TABLE IF EXISTS pipefold_576d1af8_1_new_out_p_error;
DROP TABLE IF EXISTS pipefold_576d1af8_1_new_out_p;
DROP TABLE IF EXISTS pipefold_576d1af8_1_work_out_p_error;
DROP TABLE IF EXISTS pipefold_576d1af8_1_work_out_p;

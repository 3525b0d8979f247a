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
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS INTEGER)
    END AS x_int
  FROM src
)
SELECT was, x_int AS x
FROM p_tried
WHERE x IS NULL OR x_int IS NOT NULL;

DROP TABLE IF EXISTS pipefold_576d1af8_1_work_out_p_error;

-- Compute the rows of sink 'out_p_error'.
CREATE TABLE pipefold_576d1af8_1_work_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN x >= -2147483648.5 AND x < 2147483647.5
        THEN CAST(FLOOR(x + x) - FLOOR(x) AS INTEGER)
    END AS x_int
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_int IS NULL;

CREATE TABLE IF NOT EXISTS out_p (was DOUBLE, x INTEGER);
CREATE TABLE pipefold_576d1af8_1_new_out_p (LIKE out_p INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_p_error (was DOUBLE, x DOUBLE);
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

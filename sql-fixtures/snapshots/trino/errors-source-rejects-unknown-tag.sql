-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_5ccee88c_1_work_out_src;

-- Compute the rows of sink 'out_src'.
CREATE TABLE pipefold_5ccee88c_1_work_out_src AS
SELECT
  id,
  CASE
    WHEN x__tag = 'int' AND x__int IS NOT NULL THEN 'int'
    WHEN x__tag = 'string' AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN x__tag = 'int' THEN x__int END AS x__int,
  CASE WHEN x__tag = 'string' THEN x__string END AS x__string
FROM things
WHERE x__tag IS NULL OR x__tag IN ('int', 'string');

DROP TABLE IF EXISTS pipefold_5ccee88c_1_work_out_src_error;

-- Compute the rows of sink 'out_src_error'.
CREATE TABLE pipefold_5ccee88c_1_work_out_src_error AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE x__tag NOT IN ('int', 'string');

CREATE TABLE IF NOT EXISTS out_src (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);
CREATE TABLE pipefold_5ccee88c_1_new_out_src (LIKE out_src INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_src_error (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);
CREATE TABLE pipefold_5ccee88c_1_new_out_src_error (LIKE out_src_error INCLUDING PROPERTIES);

-- Add the rows of sink 'out_src'.
INSERT INTO pipefold_5ccee88c_1_new_out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_5ccee88c_1_work_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO pipefold_5ccee88c_1_new_out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_5ccee88c_1_work_out_src_error;

ALTER TABLE out_src RENAME TO pipefold_5ccee88c_1_old_out_src;
ALTER TABLE pipefold_5ccee88c_1_new_out_src RENAME TO out_src;

ALTER TABLE out_src_error RENAME TO pipefold_5ccee88c_1_old_out_src_error;
ALTER TABLE pipefold_5ccee88c_1_new_out_src_error RENAME TO out_src_error;

DROP TABLE IF EXISTS pipefold_5ccee88c_1_old_out_src_error;
DROP TABLE IF EXISTS pipefold_5ccee88c_1_old_out_src;
DROP TABLE IF EXISTS pipefold_5ccee88c_1_new_out_src_error;
DROP TABLE IF EXISTS pipefold_5ccee88c_1_new_out_src;
DROP TABLE IF EXISTS pipefold_5ccee88c_1_work_out_src_error;
DROP TABLE IF EXISTS pipefold_5ccee88c_1_work_out_src;

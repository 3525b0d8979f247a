-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_62ddf819_1_work_out_i;

-- Compute the rows of sink 'out_i'.
CREATE TABLE pipefold_62ddf819_1_work_out_i AS
WITH u AS (
  SELECT n
  FROM one
  UNION ALL
  SELECT n
  FROM two
)
SELECT n
FROM u
INTERSECT
SELECT n
FROM two;

DROP TABLE IF EXISTS pipefold_62ddf819_1_work_out_outer;

-- Compute the rows of sink 'out_outer'.
CREATE TABLE pipefold_62ddf819_1_work_out_outer AS
WITH "inner" AS (
  SELECT n
  FROM both_
  EXCEPT
  SELECT n
  FROM two
)
SELECT n
FROM both_
EXCEPT
SELECT n
FROM "inner";

CREATE TABLE IF NOT EXISTS out_i (n INTEGER);
CREATE TABLE pipefold_62ddf819_1_new_out_i (LIKE out_i INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_outer (n INTEGER);
CREATE TABLE pipefold_62ddf819_1_new_out_outer (LIKE out_outer INCLUDING PROPERTIES);

-- Add the rows of sink 'out_i'.
INSERT INTO pipefold_62ddf819_1_new_out_i (n)
SELECT n
FROM pipefold_62ddf819_1_work_out_i;

-- Add the rows of sink 'out_outer'.
INSERT INTO pipefold_62ddf819_1_new_out_outer (n)
SELECT n
FROM pipefold_62ddf819_1_work_out_outer;

ALTER TABLE out_i RENAME TO pipefold_62ddf819_1_old_out_i;
ALTER TABLE pipefold_62ddf819_1_new_out_i RENAME TO out_i;

ALTER TABLE out_outer RENAME TO pipefold_62ddf819_1_old_out_outer;
ALTER TABLE pipefold_62ddf819_1_new_out_outer RENAME TO out_outer;

DROP TABLE IF EXISTS pipefold_62ddf819_1_old_out_outer;
DROP TABLE IF EXISTS pipefold_62ddf819_1_old_out_i;
DROP TABLE IF EXISTS pipefold_62ddf819_1_new_out_outer;
DROP TABLE IF EXISTS pipefold_62ddf819_1_new_out_i;
DROP TABLE IF EXISTS pipefold_62ddf819_1_work_out_outer;
DROP TABLE IF EXISTS pipefold_62ddf819_1_work_out_i;

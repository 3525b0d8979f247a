-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out_i'.
CREATE TEMPORARY TABLE pipefold_out_i AS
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

-- Compute the rows of sink 'out_outer'.
CREATE TEMPORARY TABLE pipefold_out_outer AS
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

CREATE TABLE IF NOT EXISTS out_outer (n INTEGER);

-- Delete the old rows of sink 'out_outer'.
DELETE FROM out_outer;

-- Delete the old rows of sink 'out_i'.
DELETE FROM out_i;

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM pipefold_out_i;

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM pipefold_out_outer;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_outer;
DROP TABLE IF EXISTS pipefold_out_i;

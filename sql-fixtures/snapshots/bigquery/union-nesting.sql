-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_i'.
CREATE TEMP TABLE pipefold_out_i AS
WITH u AS (
  SELECT n
  FROM one
  UNION ALL
  SELECT n
  FROM two
)
SELECT n
FROM u
INTERSECT DISTINCT
SELECT n
FROM two;

-- Compute the rows of sink 'out_outer'.
CREATE TEMP TABLE pipefold_out_outer AS
WITH `inner` AS (
  SELECT n
  FROM both_
  EXCEPT DISTINCT
  SELECT n
  FROM two
)
SELECT n
FROM both_
EXCEPT DISTINCT
SELECT n
FROM `inner`;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_i (n INT64);

CREATE TABLE IF NOT EXISTS out_outer (n INT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_outer'.
DELETE FROM out_outer WHERE TRUE;

-- Delete the old rows of sink 'out_i'.
DELETE FROM out_i WHERE TRUE;

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM pipefold_out_i;

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM pipefold_out_outer;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_outer;
DROP TABLE IF EXISTS _SESSION.pipefold_out_i;

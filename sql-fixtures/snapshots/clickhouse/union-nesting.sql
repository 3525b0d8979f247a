-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_i'.
CREATE TEMPORARY TABLE pipefold_out_i ENGINE = MergeTree ORDER BY () AS
WITH u AS (
  SELECT one.n
  FROM one
  UNION ALL
  SELECT two.n
  FROM two
)
SELECT u.n
FROM u
INTERSECT DISTINCT
SELECT two.n
FROM two;

-- Compute the rows of sink 'out_outer'.
CREATE TEMPORARY TABLE pipefold_out_outer ENGINE = MergeTree ORDER BY () AS
WITH "inner" AS (
  SELECT both_.n
  FROM both_
  EXCEPT DISTINCT
  SELECT two.n
  FROM two
)
SELECT both_.n
FROM both_
EXCEPT DISTINCT
SELECT t.n
FROM "inner" t;

CREATE TABLE IF NOT EXISTS out_i (n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_outer (n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_i'.
CREATE TABLE pipefold_62ddf819_1_spare_out_i AS out_i;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_62ddf819_1_spare_out_i;
INSERT INTO pipefold_62ddf819_1_spare_out_i (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_i.n
FROM pipefold_out_i;
EXCHANGE TABLES pipefold_62ddf819_1_spare_out_i AND out_i;

-- Replace the rows of sink 'out_outer'.
CREATE TABLE pipefold_62ddf819_1_spare_out_outer AS out_outer;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_62ddf819_1_spare_out_outer;
INSERT INTO pipefold_62ddf819_1_spare_out_outer (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_outer.n
FROM pipefold_out_outer;
EXCHANGE TABLES pipefold_62ddf819_1_spare_out_outer AND out_outer;

DROP TABLE IF EXISTS pipefold_62ddf819_1_spare_out_outer;
DROP TABLE IF EXISTS pipefold_62ddf819_1_spare_out_i;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_outer;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_i;

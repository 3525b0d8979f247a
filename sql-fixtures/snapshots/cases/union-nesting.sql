-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_outer.
SELECT TRUE AS locked FROM pg_advisory_lock(2967728441191803990);

-- Keep other runs off out_i.
SELECT TRUE AS locked FROM pg_advisory_lock(3869879092662613767);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out_i' first, since a source may show a sink's table.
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

-- Compute the rows of sink 'out_outer' first, since a source may show a sink's table.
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

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_i'), TO_REGCLASS('out_outer')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_i'), TO_REGCLASS('out_outer')];

CREATE TABLE IF NOT EXISTS out_i (n INTEGER);

CREATE TABLE IF NOT EXISTS out_outer (n INTEGER);

-- Delete the old rows of sink 'out_outer'.
DELETE FROM out_outer;
SELECT CAST('pipefold: [' || 'sink ''out_outer'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_outer) OR ROW_SECURITY_ACTIVE('out_outer');

-- Delete the old rows of sink 'out_i'.
DELETE FROM out_i;
SELECT CAST('pipefold: [' || 'sink ''out_i'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_i) OR ROW_SECURITY_ACTIVE('out_i');

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM pipefold_out_i;

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM pipefold_out_outer;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_outer;
DROP TABLE IF EXISTS pg_temp.pipefold_out_i;
SELECT pg_advisory_unlock(3869879092662613767);
SELECT pg_advisory_unlock(2967728441191803990);

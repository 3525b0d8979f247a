-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off in_all.
SELECT TRUE AS locked FROM pg_advisory_lock(3477876665303096167);

-- Keep other runs off in_two.
SELECT TRUE AS locked FROM pg_advisory_lock(6221337775171389985);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL jit = off;

-- Compute the rows of sink 'in_all' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_in_all AS
WITH in_all_input AS (
  SELECT s::TEXT COLLATE "C" AS s, n
  FROM small
),
in_all_input_2 AS (
  SELECT s::TEXT COLLATE "C" AS s, n
  FROM big
),
in_all_keys AS (
  SELECT DISTINCT COALESCE(n, 0) AS key
  FROM in_all_input
),
in_all_input_3 AS (
  SELECT s::TEXT COLLATE "C" AS s, n
  FROM bigger
)
SELECT s, n
FROM in_all_input
INTERSECT
SELECT in_all_input_2.s, in_all_input_2.n
FROM in_all_input_2
JOIN in_all_keys ON COALESCE(in_all_input_2.n, 0) = in_all_keys.key
INTERSECT
SELECT in_all_input_3.s, in_all_input_3.n
FROM in_all_input_3
JOIN in_all_keys ON COALESCE(in_all_input_3.n, 0) = in_all_keys.key;

-- Compute the rows of sink 'in_two' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_in_two AS
WITH in_two_input AS (
  SELECT s::TEXT COLLATE "C" AS s, n
  FROM small
),
in_two_input_2 AS (
  SELECT s::TEXT COLLATE "C" AS s, n
  FROM big
),
in_two_keys AS (
  SELECT DISTINCT COALESCE(n, 0) AS key
  FROM in_two_input
)
SELECT s, n
FROM in_two_input
INTERSECT
SELECT in_two_input_2.s, in_two_input_2.n
FROM in_two_input_2
JOIN in_two_keys ON COALESCE(in_two_input_2.n, 0) = in_two_keys.key;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('in_all'), TO_REGCLASS('in_two')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('in_all'), TO_REGCLASS('in_two')];

CREATE TABLE IF NOT EXISTS in_all (s TEXT, n INTEGER);

CREATE TABLE IF NOT EXISTS in_two (s TEXT, n INTEGER);

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two;
SELECT CAST('pipefold: [' || 'sink ''in_two'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM in_two) OR ROW_SECURITY_ACTIVE('in_two');

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all;
SELECT CAST('pipefold: [' || 'sink ''in_all'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM in_all) OR ROW_SECURITY_ACTIVE('in_all');

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_in_two;
DROP TABLE IF EXISTS pg_temp.pipefold_in_all;
SELECT pg_advisory_unlock(6221337775171389985);
SELECT pg_advisory_unlock(3477876665303096167);

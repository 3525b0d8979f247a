-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_twice.
SELECT TRUE AS locked FROM pg_advisory_lock(2381558988780942507);

-- Keep other runs off out_text.
SELECT TRUE AS locked FROM pg_advisory_lock(9016786840765109301);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src AS
SELECT n
FROM src;

-- Compute the rows of stage 'text'.
CREATE TEMPORARY TABLE pipefold_text AS
-- text: Numbers as text
SELECT CAST(n AS TEXT) AS n
FROM pipefold_src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_text'), TO_REGCLASS('out_twice')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_text'), TO_REGCLASS('out_twice')];

CREATE TABLE IF NOT EXISTS out_text (n TEXT);

CREATE TABLE IF NOT EXISTS out_twice (n TEXT);

-- Delete the old rows of sink 'out_twice'.
DELETE FROM out_twice;
SELECT CAST('pipefold: [' || 'sink ''out_twice'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_twice) OR ROW_SECURITY_ACTIVE('out_twice');

-- Delete the old rows of sink 'out_text'.
DELETE FROM out_text;
SELECT CAST('pipefold: [' || 'sink ''out_text'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_text) OR ROW_SECURITY_ACTIVE('out_text');

-- Add the rows of sink 'out_text'.
INSERT INTO out_text (n)
SELECT n
FROM pipefold_text;

-- Add the rows of sink 'out_twice'.
INSERT INTO out_twice (n)
SELECT n
FROM pipefold_text
UNION ALL
SELECT n
FROM pipefold_text;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_text;
DROP TABLE IF EXISTS pg_temp.pipefold_src;
SELECT pg_advisory_unlock(9016786840765109301);
SELECT pg_advisory_unlock(2381558988780942507);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off replaced.
SELECT TRUE AS locked FROM pg_advisory_lock(359359474974162583);

-- Keep other runs off made.
SELECT TRUE AS locked FROM pg_advisory_lock(2860005265443976019);

-- Keep other runs off appended.
SELECT TRUE AS locked FROM pg_advisory_lock(3266722468350122278);

-- Keep other runs off begun.
SELECT TRUE AS locked FROM pg_advisory_lock(7863388038948703801);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'replaced' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_replaced AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'appended' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_appended AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'made' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_made AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'begun' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_begun AS
SELECT n
FROM numbers;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('replaced'), TO_REGCLASS('made')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('replaced'), TO_REGCLASS('made')];

CREATE TABLE IF NOT EXISTS replaced (n INTEGER);

CREATE TABLE IF NOT EXISTS appended (n INTEGER);

CREATE TABLE IF NOT EXISTS made (n INTEGER);

CREATE TABLE IF NOT EXISTS begun (n INTEGER);

-- Delete the old rows of sink 'made'.
DELETE FROM made;
SELECT CAST('pipefold: [' || 'sink ''made'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM made) OR ROW_SECURITY_ACTIVE('made');

-- Delete the old rows of sink 'replaced'.
DELETE FROM replaced;
SELECT CAST('pipefold: [' || 'sink ''replaced'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM replaced) OR ROW_SECURITY_ACTIVE('replaced');

-- Add the rows of sink 'replaced'.
INSERT INTO replaced (n)
SELECT n
FROM pipefold_replaced;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM pipefold_appended;

-- Add the rows of sink 'made'.
INSERT INTO made (n)
SELECT n
FROM pipefold_made;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM pipefold_begun;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_begun;
DROP TABLE IF EXISTS pg_temp.pipefold_made;
DROP TABLE IF EXISTS pg_temp.pipefold_appended;
DROP TABLE IF EXISTS pg_temp.pipefold_replaced;
SELECT pg_advisory_unlock(7863388038948703801);
SELECT pg_advisory_unlock(3266722468350122278);
SELECT pg_advisory_unlock(2860005265443976019);
SELECT pg_advisory_unlock(359359474974162583);

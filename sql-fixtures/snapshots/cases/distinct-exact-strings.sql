-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off keys_out.
SELECT TRUE AS locked FROM pg_advisory_lock(3519149024192002615);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'keys_out' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_keys_out AS
SELECT DISTINCT k::TEXT COLLATE "C" AS k
FROM words;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('keys_out')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('keys_out')];

CREATE TABLE IF NOT EXISTS keys_out (k TEXT);

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out;
SELECT CAST('pipefold: [' || 'sink ''keys_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM keys_out) OR ROW_SECURITY_ACTIVE('keys_out');

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM pipefold_keys_out;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_keys_out;
SELECT pg_advisory_unlock(3519149024192002615);

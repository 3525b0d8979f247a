-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off kept_out.
SELECT TRUE AS locked FROM pg_advisory_lock(6094543064001285893);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'kept_out' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_kept_out AS
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY g::TEXT COLLATE "C" ORDER BY i DESC NULLS LAST, s::TEXT COLLATE "C" NULLS LAST) AS place
  FROM src
)
SELECT g, i, s
FROM kept_ranked
WHERE place = 1;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('kept_out')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('kept_out')];

CREATE TABLE IF NOT EXISTS kept_out (g TEXT, i INTEGER, s TEXT);

-- Delete the old rows of sink 'kept_out'.
DELETE FROM kept_out;
SELECT CAST('pipefold: [' || 'sink ''kept_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM kept_out) OR ROW_SECURITY_ACTIVE('kept_out');

-- Add the rows of sink 'kept_out'.
INSERT INTO kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_kept_out;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_kept_out;
SELECT pg_advisory_unlock(6094543064001285893);

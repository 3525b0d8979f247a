-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_src.
SELECT TRUE AS locked FROM pg_advisory_lock(1167864953446726184);

-- Keep other runs off out_src_error.
SELECT TRUE AS locked FROM pg_advisory_lock(4884313163272581816);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out_src' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_src AS
SELECT
  id,
  CASE
    WHEN x__tag::TEXT COLLATE "C" = 'int' AND x__int IS NOT NULL THEN 'int'
    WHEN x__tag::TEXT COLLATE "C" = 'string' AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN x__tag::TEXT COLLATE "C" = 'int' THEN x__int END AS x__int,
  CASE WHEN x__tag::TEXT COLLATE "C" = 'string' THEN x__string END AS x__string
FROM things
WHERE x__tag IS NULL OR x__tag::TEXT COLLATE "C" IN ('int', 'string');

-- Compute the rows of sink 'out_src_error' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_src_error AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE x__tag::TEXT COLLATE "C" NOT IN ('int', 'string');

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_src'), TO_REGCLASS('out_src_error')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_src'), TO_REGCLASS('out_src_error')];

CREATE TABLE IF NOT EXISTS out_src (id INTEGER, x__tag TEXT, x__int INTEGER, x__string TEXT);

CREATE TABLE IF NOT EXISTS out_src_error (id INTEGER, x__tag TEXT, x__int INTEGER, x__string TEXT);

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error;
SELECT CAST('pipefold: [' || 'sink ''out_src_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_src_error) OR ROW_SECURITY_ACTIVE('out_src_error');

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src;
SELECT CAST('pipefold: [' || 'sink ''out_src'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_src) OR ROW_SECURITY_ACTIVE('out_src');

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_src_error;
DROP TABLE IF EXISTS pg_temp.pipefold_out_src;
SELECT pg_advisory_unlock(4884313163272581816);
SELECT pg_advisory_unlock(1167864953446726184);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off first_table.
SELECT TRUE AS locked FROM pg_advisory_lock(1001768636256982342);

-- Keep other runs off result.
SELECT TRUE AS locked FROM pg_advisory_lock(1208218507400114295);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT k, n
FROM src;

-- Fail if sink 'out' has too few rows.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_out
)
SELECT
  CAST('pipefold: [' || 'sink ''out'' has too few rows: ' || CAST(row_count AS TEXT) || ', and its minRows is 2' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_first AS
SELECT k, n
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('first_table'), TO_REGCLASS('result')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('first_table'), TO_REGCLASS('result')];

CREATE TABLE IF NOT EXISTS first_table (k TEXT, n INTEGER);

CREATE TABLE IF NOT EXISTS result (k TEXT, n INTEGER);

-- Delete the old rows of sink 'out'.
DELETE FROM result;
SELECT CAST('pipefold: [' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM result) OR ROW_SECURITY_ACTIVE('result');

-- Delete the old rows of sink 'first'.
DELETE FROM first_table;
SELECT CAST('pipefold: [' || 'sink ''first'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM first_table) OR ROW_SECURITY_ACTIVE('first_table');

-- Add the rows of sink 'first'.
INSERT INTO first_table (k, n)
SELECT k, n
FROM pipefold_first;

-- Add the rows of sink 'out'.
INSERT INTO result (k, n)
SELECT k, n
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_first;
DROP TABLE IF EXISTS pg_temp.pipefold_out;
SELECT pg_advisory_unlock(1208218507400114295);
SELECT pg_advisory_unlock(1001768636256982342);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_wide.
SELECT TRUE AS locked FROM pg_advisory_lock(822752357290328392);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Fail if stage 'wide' has several rows for one cell.
WITH wide_rows AS (
  SELECT
    id::TEXT COLLATE "C" AS id,
    name::TEXT COLLATE "C" AS name,
    value::TEXT COLLATE "C" AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_counts AS (
  SELECT id, name, COUNT(*) AS row_count
  FROM wide_rows
  WHERE name = 'Colour'
  GROUP BY id, name
)
SELECT
  CAST('pipefold: [' || 'stage ''wide'' has several rows for "' || (LEFT(name, 200) COLLATE "C") || '" where id is "' || (LEFT(id, 200) COLLATE "C") || '", and onDuplicate is fail' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM wide_counts
WHERE row_count > 1;

-- Compute the rows of sink 'out_wide' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    id::TEXT COLLATE "C" AS id,
    name::TEXT COLLATE "C" AS name,
    value::TEXT COLLATE "C" AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, MAX(CASE WHEN name = 'Colour' THEN value END) AS "Colour"
FROM wide_rows
GROUP BY id;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_wide')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_wide')];

CREATE TABLE IF NOT EXISTS out_wide (id TEXT, "Colour" TEXT);

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST('pipefold: [' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_wide) OR ROW_SECURITY_ACTIVE('out_wide');

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Colour")
SELECT id, "Colour"
FROM pipefold_out_wide;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_wide;
SELECT pg_advisory_unlock(822752357290328392);

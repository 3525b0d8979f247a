-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_wide.
SELECT TRUE AS locked FROM pg_advisory_lock(822752357290328392);

-- Keep other runs off dropped.
SELECT TRUE AS locked FROM pg_advisory_lock(8289203896199874828);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out_wide' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    id::TEXT COLLATE "C" AS id,
    name::TEXT COLLATE "C" AS name,
    value::TEXT COLLATE "C" AS value
  FROM src
  WHERE id IS NOT NULL
),
out_wide_cells AS (
  SELECT
    id,
    MAX(CASE WHEN name = 'A' THEN value END) AS "A",
    CASE
      WHEN MIN(CASE WHEN name = 'A' THEN value END) <> MAX(CASE WHEN name = 'A' THEN value END)
        THEN 'A'
    END AS conflict
  FROM wide_rows
  GROUP BY id
)
SELECT id, "A"
FROM out_wide_cells
WHERE CASE
  WHEN conflict IS NOT NULL
    THEN CAST('pipefold: [' || 'stage ''wide'' has different values for "' || (LEFT(conflict, 200) COLLATE "C") || '" where id is "' || (LEFT(id, 200) COLLATE "C") || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
END IS NULL;

-- Compute the rows of sink 'wide.errorDataset' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_wide_error_dataset AS
SELECT id, name, value
FROM src
WHERE id IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_wide')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_wide')];

CREATE TABLE IF NOT EXISTS out_wide (id TEXT, "A" TEXT);

CREATE TABLE IF NOT EXISTS dropped (id TEXT, name TEXT, value TEXT);

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST('pipefold: [' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_wide) OR ROW_SECURITY_ACTIVE('out_wide');

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "A")
SELECT id, "A"
FROM pipefold_out_wide;

-- Add the rows of sink 'wide.errorDataset'.
INSERT INTO dropped (id, name, value)
SELECT id, name, value
FROM pipefold_wide_error_dataset;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_wide_error_dataset;
DROP TABLE IF EXISTS pg_temp.pipefold_out_wide;
SELECT pg_advisory_unlock(8289203896199874828);
SELECT pg_advisory_unlock(822752357290328392);

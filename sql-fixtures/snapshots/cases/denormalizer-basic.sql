-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_wide.
SELECT TRUE AS locked FROM pg_advisory_lock(822752357290328392);

-- Keep other runs off out_wide_error.
SELECT TRUE AS locked FROM pg_advisory_lock(5015193090444511029);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Fail if stage 'wide' has different values for one cell.
WITH wide_rows AS (
  SELECT
    id::TEXT COLLATE "C" AS id,
    attribute::TEXT COLLATE "C" AS attribute,
    value::TEXT COLLATE "C" AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    id,
    CASE
      WHEN attribute IN ('Address', 'Office Address') THEN 'Address'::TEXT COLLATE "C"
      ELSE attribute
    END AS attribute,
    MIN(value) AS least_value,
    MAX(value) AS greatest_value
  FROM wide_rows
  WHERE attribute IN ('Firstname', 'Lastname', 'Address', 'Office Address')
  GROUP BY 1, 2
)
SELECT
  CAST('pipefold: [' || 'stage ''wide'' has different values for "' || (LEFT(attribute, 200) COLLATE "C") || '" where id is "' || (LEFT(id, 200) COLLATE "C") || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT
    id::TEXT COLLATE "C" AS id,
    attribute::TEXT COLLATE "C" AS attribute,
    value::TEXT COLLATE "C" AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'Firstname' THEN value END) AS "Firstname",
  MAX(CASE WHEN attribute = 'Lastname' THEN value END) AS "Lastname",
  MAX(CASE WHEN attribute IN ('Address', 'Office Address') THEN value END) AS "Office Address"
FROM wide_rows
GROUP BY id;

-- Compute the rows of sink 'out_wide_error' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_wide_error AS
SELECT id, attribute, value
FROM src
WHERE id IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_wide'), TO_REGCLASS('out_wide_error')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_wide'), TO_REGCLASS('out_wide_error')];

CREATE TABLE IF NOT EXISTS out_wide (id TEXT, "Firstname" TEXT, "Lastname" TEXT, "Office Address" TEXT);

CREATE TABLE IF NOT EXISTS out_wide_error (id TEXT, attribute TEXT, value TEXT);

-- Delete the old rows of sink 'out_wide_error'.
DELETE FROM out_wide_error;
SELECT CAST('pipefold: [' || 'sink ''out_wide_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_wide_error) OR ROW_SECURITY_ACTIVE('out_wide_error');

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST('pipefold: [' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_wide) OR ROW_SECURITY_ACTIVE('out_wide');

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Firstname", "Lastname", "Office Address")
SELECT id, "Firstname", "Lastname", "Office Address"
FROM pipefold_out_wide;

-- Add the rows of sink 'out_wide_error'.
INSERT INTO out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM pipefold_out_wide_error;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_wide_error;
DROP TABLE IF EXISTS pg_temp.pipefold_out_wide;
SELECT pg_advisory_unlock(5015193090444511029);
SELECT pg_advisory_unlock(822752357290328392);

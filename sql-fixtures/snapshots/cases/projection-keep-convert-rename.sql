-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_p.
SELECT TRUE AS locked FROM pg_advisory_lock(985558816706775794);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL extra_float_digits = 3;

-- Compute the rows of sink 'out_p' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT id, CAST(cost AS DOUBLE PRECISION) AS price
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_p')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_p')];

-- Fail if a column of the table would round its values.
SELECT CAST('pipefold: [' || 'sink ''out_p'' has a column that would round its values; compile with --url, which tests each value' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    COALESCE(numeric_scale, datetime_precision, CASE numeric_precision WHEN 24 THEN -2 WHEN 53 THEN -1 END) AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'out_p'
) kept
WHERE digits <> -1 AND column_name IN ('price');
CREATE TABLE IF NOT EXISTS out_p (id TEXT, price DOUBLE PRECISION);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST('pipefold: [' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_p) OR ROW_SECURITY_ACTIVE('out_p');

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_p;
SELECT pg_advisory_unlock(985558816706775794);

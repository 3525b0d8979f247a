-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_p.
SELECT TRUE AS locked FROM pg_advisory_lock(985558816706775794);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL extra_float_digits = 3;

-- Compute the rows of sink 'out_p' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  DECODE(CASE b WHEN TRUE THEN 'ff' WHEN FALSE THEN '00' END, 'hex') AS b,
  INT4SEND(i) AS i,
  INT8SEND(l) AS l,
  FLOAT4SEND(CASE WHEN f = 'NaN' THEN 'NaN' ELSE f END) AS f,
  FLOAT8SEND(CASE WHEN d = 'NaN' THEN 'NaN' ELSE d END) AS d,
  CONVERT_TO(s, 'UTF8') AS s
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_p')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_p')];

CREATE TABLE IF NOT EXISTS out_p (b BYTEA, i BYTEA, l BYTEA, f BYTEA, d BYTEA, s BYTEA);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST('pipefold: [' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_p) OR ROW_SECURITY_ACTIVE('out_p');

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_p;
SELECT pg_advisory_unlock(985558816706775794);

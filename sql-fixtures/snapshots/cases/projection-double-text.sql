-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_p.
SELECT TRUE AS locked FROM pg_advisory_lock(985558816706775794);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL extra_float_digits = 3;

-- Compute the rows of sink 'out_p' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  id,
  CASE
    WHEN x = 0 OR ABS(x) >= 0.001 AND ABS(x) < 1e7
      THEN x::TEXT || CASE WHEN x = TRUNC(x) THEN '.0' ELSE '' END
    WHEN x IN ('NaN', 'Infinity', '-Infinity') THEN x::TEXT
    WHEN ABS(x) < 1e-322 THEN TRANSLATE(TO_CHAR(x, '9.9EEEE'), 'e ', 'E')
    ELSE REGEXP_REPLACE(
      TRANSLATE(TO_CHAR(x::TEXT::NUMERIC, '9.9999999999999999EEEE'), 'e+ ', 'E'),
      '(?<![.])0+(?=E)|(?<=[E-])0', '', 'g')
  END AS x
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_p')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_p')];

CREATE TABLE IF NOT EXISTS out_p (id INTEGER, x TEXT);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST('pipefold: [' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_p) OR ROW_SECURITY_ACTIVE('out_p');

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, x)
SELECT id, x
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_p;
SELECT pg_advisory_unlock(985558816706775794);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off totals_out.
SELECT TRUE AS locked FROM pg_advisory_lock(9174741162341685491);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL extra_float_digits = 3;

-- Compute the rows of sink 'totals_out' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_totals_out AS
SELECT
  g::TEXT COLLATE "C" AS g,
  COUNT(*) AS rows,
  COUNT(i) AS known,
  COUNT(CASE WHEN i IS NULL THEN 1 END) AS gaps,
  CAST(COUNT(DISTINCT i) AS INTEGER) AS kinds,
  SUM(i) AS i,
  SUM(i)::FLOAT8 / COUNT(i) AS mean,
  MIN(i) AS least,
  MAX(i) AS most,
  COALESCE(BOOL_AND(b), TRUE) AS every,
  COALESCE(BOOL_OR(b), FALSE) AS "some"
FROM src
GROUP BY 1;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('totals_out')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('totals_out')];

-- Fail if a column of the table would round its values.
SELECT CAST('pipefold: [' || 'sink ''totals_out'' has a column that would round its values; compile with --url, which tests each value' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    COALESCE(numeric_scale, datetime_precision, CASE numeric_precision WHEN 24 THEN -2 WHEN 53 THEN -1 END) AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'totals_out'
) kept
WHERE digits <> -1 AND column_name IN ('mean');
CREATE TABLE IF NOT EXISTS totals_out (
  g TEXT,
  rows BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INTEGER,
  i BIGINT,
  mean DOUBLE PRECISION,
  least INTEGER,
  most INTEGER,
  every BOOLEAN,
  "some" BOOLEAN
);

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out;
SELECT CAST('pipefold: [' || 'sink ''totals_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM totals_out) OR ROW_SECURITY_ACTIVE('totals_out');

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, rows, known, gaps, kinds, i, mean, least, most, every, "some")
SELECT g, rows, known, gaps, kinds, i, mean, least, most, every, "some"
FROM pipefold_totals_out;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_totals_out;
SELECT pg_advisory_unlock(9174741162341685491);

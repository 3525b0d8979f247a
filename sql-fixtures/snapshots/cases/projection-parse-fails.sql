-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_typed.
SELECT TRUE AS locked FROM pg_advisory_lock(7935353863829091948);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out_typed' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_typed AS
SELECT
  CASE
    WHEN CASE
      WHEN OCTET_LENGTH(amount) BETWEEN 1 AND 18 AND amount COLLATE "C" !~ '[^0-9]' THEN TRUE
      WHEN amount COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
      WHEN OCTET_LENGTH(LTRIM(amount COLLATE "C", '+-0')) > 19 THEN FALSE
      ELSE amount::TEXT::NUMERIC BETWEEN -9223372036854775808 AND 9223372036854775807
    END THEN CAST(amount AS BIGINT)
    WHEN amount IS NOT NULL
      THEN CAST(CAST('pipefold: [' || 'stage ''typed'' cannot convert field ''amount'' to long: "' || LEFT(amount, 200) || '"' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS BIGINT)
  END AS amount
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_typed')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_typed')];

CREATE TABLE IF NOT EXISTS out_typed (amount BIGINT);

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST('pipefold: [' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_typed) OR ROW_SECURITY_ACTIVE('out_typed');

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (amount)
SELECT amount
FROM pipefold_out_typed;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_typed;
SELECT pg_advisory_unlock(7935353863829091948);

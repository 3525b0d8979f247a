-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_typed_error.
SELECT TRUE AS locked FROM pg_advisory_lock(5379763768360090288);

-- Keep other runs off out_typed.
SELECT TRUE AS locked FROM pg_advisory_lock(7935353863829091948);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out_typed' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH(amount) BETWEEN 1 AND 9 AND amount COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN amount COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM(amount COLLATE "C", '+-0')) > 10 THEN FALSE
        ELSE amount::TEXT::NUMERIC BETWEEN -2147483648 AND 2147483647
      END THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_typed_error AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH(amount) BETWEEN 1 AND 9 AND amount COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN amount COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM(amount COLLATE "C", '+-0')) > 10 THEN FALSE
        ELSE amount::TEXT::NUMERIC BETWEEN -2147483648 AND 2147483647
      END THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_typed'), TO_REGCLASS('out_typed_error')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_typed'), TO_REGCLASS('out_typed_error')];

CREATE TABLE IF NOT EXISTS out_typed (n INTEGER);

CREATE TABLE IF NOT EXISTS out_typed_error (id INTEGER, amount TEXT);

-- Delete the old rows of sink 'out_typed_error'.
DELETE FROM out_typed_error;
SELECT CAST('pipefold: [' || 'sink ''out_typed_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_typed_error) OR ROW_SECURITY_ACTIVE('out_typed_error');

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST('pipefold: [' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_typed) OR ROW_SECURITY_ACTIVE('out_typed');

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM pipefold_out_typed;

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_out_typed_error;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_typed_error;
DROP TABLE IF EXISTS pg_temp.pipefold_out_typed;
SELECT pg_advisory_unlock(7935353863829091948);
SELECT pg_advisory_unlock(5379763768360090288);

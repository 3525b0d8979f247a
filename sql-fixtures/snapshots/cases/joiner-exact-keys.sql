-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_everyone.
SELECT TRUE AS locked FROM pg_advisory_lock(6212630337955395978);

-- Keep other runs off out_located.
SELECT TRUE AS locked FROM pg_advisory_lock(8611734596794854919);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL jit = off;

-- Compute the rows of sink 'out_located' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_located AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON orders.customer::TEXT COLLATE "C" = customers.customer::TEXT COLLATE "C";

-- Compute the rows of sink 'out_everyone' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_everyone AS
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON COALESCE(orders.customer::TEXT COLLATE "C", '-') = COALESCE(customers.customer::TEXT COLLATE "C", '-')
  AND (orders.customer IS NULL) = (customers.customer IS NULL);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_located'), TO_REGCLASS('out_everyone')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_located'), TO_REGCLASS('out_everyone')];

CREATE TABLE IF NOT EXISTS out_located (id INTEGER, city TEXT);

CREATE TABLE IF NOT EXISTS out_everyone (id INTEGER, city TEXT);

-- Delete the old rows of sink 'out_everyone'.
DELETE FROM out_everyone;
SELECT CAST('pipefold: [' || 'sink ''out_everyone'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_everyone) OR ROW_SECURITY_ACTIVE('out_everyone');

-- Delete the old rows of sink 'out_located'.
DELETE FROM out_located;
SELECT CAST('pipefold: [' || 'sink ''out_located'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_located) OR ROW_SECURITY_ACTIVE('out_located');

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM pipefold_out_located;

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT id, city
FROM pipefold_out_everyone;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_everyone;
DROP TABLE IF EXISTS pg_temp.pipefold_out_located;
SELECT pg_advisory_unlock(8611734596794854919);
SELECT pg_advisory_unlock(6212630337955395978);

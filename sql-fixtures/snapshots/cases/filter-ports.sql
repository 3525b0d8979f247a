-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out.
SELECT TRUE AS locked FROM pg_advisory_lock(5820457064979840211);

-- Keep other runs off cheap.
SELECT TRUE AS locked FROM pg_advisory_lock(6206819431138082854);

-- Keep other runs off closed.
SELECT TRUE AS locked FROM pg_advisory_lock(6502011634056116135);

-- Keep other runs off bad.
SELECT TRUE AS locked FROM pg_advisory_lock(7930717936928205835);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'closed' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_closed AS
SELECT status, total, qty
FROM orders
WHERE (status::TEXT COLLATE "C" IN ('new', 'paid') AND qty >= 0) IS NOT TRUE;

-- Compute the rows of sink 'out' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE status::TEXT COLLATE "C" IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100;

-- Compute the rows of sink 'cheap' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_cheap AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE status::TEXT COLLATE "C" IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE (condition_quotient > 100) IS NOT TRUE;

-- Compute the rows of sink 'bad' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE status::TEXT COLLATE "C" IN ('new', 'paid') AND qty >= 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('closed'), TO_REGCLASS('out'), TO_REGCLASS('cheap'), TO_REGCLASS('bad')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('closed'), TO_REGCLASS('out'), TO_REGCLASS('cheap'), TO_REGCLASS('bad')];

CREATE TABLE IF NOT EXISTS closed (status TEXT, total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS out (status TEXT, total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS cheap (status TEXT, total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS bad (status TEXT, total BIGINT, qty INTEGER);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST('pipefold: [' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM bad) OR ROW_SECURITY_ACTIVE('bad');

-- Delete the old rows of sink 'cheap'.
DELETE FROM cheap;
SELECT CAST('pipefold: [' || 'sink ''cheap'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM cheap) OR ROW_SECURITY_ACTIVE('cheap');

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST('pipefold: [' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out) OR ROW_SECURITY_ACTIVE('out');

-- Delete the old rows of sink 'closed'.
DELETE FROM closed;
SELECT CAST('pipefold: [' || 'sink ''closed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM closed) OR ROW_SECURITY_ACTIVE('closed');

-- Add the rows of sink 'closed'.
INSERT INTO closed (status, total, qty)
SELECT status, total, qty
FROM pipefold_closed;

-- Add the rows of sink 'out'.
INSERT INTO out (status, total, qty)
SELECT status, total, qty
FROM pipefold_out;

-- Add the rows of sink 'cheap'.
INSERT INTO cheap (status, total, qty)
SELECT status, total, qty
FROM pipefold_cheap;

-- Add the rows of sink 'bad'.
INSERT INTO bad (status, total, qty)
SELECT status, total, qty
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_bad;
DROP TABLE IF EXISTS pg_temp.pipefold_cheap;
DROP TABLE IF EXISTS pg_temp.pipefold_out;
DROP TABLE IF EXISTS pg_temp.pipefold_closed;
SELECT pg_advisory_unlock(7930717936928205835);
SELECT pg_advisory_unlock(6502011634056116135);
SELECT pg_advisory_unlock(6206819431138082854);
SELECT pg_advisory_unlock(5820457064979840211);

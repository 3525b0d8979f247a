-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off good.
SELECT TRUE AS locked FROM pg_advisory_lock(1700738374863275184);

-- Keep other runs off bad.
SELECT TRUE AS locked FROM pg_advisory_lock(7930717936928205835);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'good' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE WHEN LENGTH(x) <= 1000 AND x COLLATE "C" ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$' THEN
      CASE WHEN ABS(CAST(x AS NUMERIC)) < 1000 AND CAST(x AS NUMERIC) = TRUNC(CAST(x AS NUMERIC), 2)
        THEN CAST(CAST(x AS NUMERIC) AS NUMERIC(5, 2))
      END
    END AS x_decimal
  FROM stored
)
SELECT CAST(CAST(x_decimal AS NUMERIC(5, 2)) AS TEXT) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE WHEN LENGTH(x) <= 1000 AND x COLLATE "C" ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$' THEN
      CASE WHEN ABS(CAST(x AS NUMERIC)) < 1000 AND CAST(x AS NUMERIC) = TRUNC(CAST(x AS NUMERIC), 2)
        THEN CAST(CAST(x AS NUMERIC) AS NUMERIC(5, 2))
      END
    END AS x_decimal
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('good'), TO_REGCLASS('bad')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('good'), TO_REGCLASS('bad')];

CREATE TABLE IF NOT EXISTS good (x TEXT);

CREATE TABLE IF NOT EXISTS bad (x TEXT);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST('pipefold: [' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM bad) OR ROW_SECURITY_ACTIVE('bad');

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT CAST('pipefold: [' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM good) OR ROW_SECURITY_ACTIVE('good');

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_bad;
DROP TABLE IF EXISTS pg_temp.pipefold_good;
SELECT pg_advisory_unlock(7930717936928205835);
SELECT pg_advisory_unlock(1700738374863275184);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off good.
SELECT TRUE AS locked FROM pg_advisory_lock(1700738374863275184);

-- Keep other runs off bad.
SELECT TRUE AS locked FROM pg_advisory_lock(7930717936928205835);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL TIME ZONE 'UTC';

-- Fail if stage 'text' cannot convert field 'x' to string.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x COLLATE "C" ~ '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS INTEGER) > EXTRACT(DAY FROM (LEFT(x, 8) || '01')::DATE + INTERVAL '1 month -1 day') THEN FALSE
        ELSE CAST(UPPER(x) AS TIMESTAMPTZ) BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
        AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00'
      END THEN CAST(UPPER(x) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CAST('pipefold: [' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS TEXT) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL
  AND NOT (x BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
    AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00');

-- Compute the rows of sink 'good' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x COLLATE "C" ~ '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS INTEGER) > EXTRACT(DAY FROM (LEFT(x, 8) || '01')::DATE + INTERVAL '1 month -1 day') THEN FALSE
        ELSE CAST(UPPER(x) AS TIMESTAMPTZ) BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
        AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00'
      END THEN CAST(UPPER(x) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CASE
    WHEN x BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
      AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00' THEN REPLACE(TO_CHAR(x AT TIME ZONE 'UTC',  'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'), '.000000', '')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x COLLATE "C" ~ '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS INTEGER) > EXTRACT(DAY FROM (LEFT(x, 8) || '01')::DATE + INTERVAL '1 month -1 day') THEN FALSE
        ELSE CAST(UPPER(x) AS TIMESTAMPTZ) BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'
        AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00'
      END THEN CAST(UPPER(x) AS TIMESTAMPTZ)
    END AS x_timestamp
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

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

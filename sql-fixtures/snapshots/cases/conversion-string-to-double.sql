-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_p.
SELECT TRUE AS locked FROM pg_advisory_lock(985558816706775794);

-- Keep other runs off out_p_error.
SELECT TRUE AS locked FROM pg_advisory_lock(5998273546677396532);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL extra_float_digits = 3;

-- Compute the rows of sink 'out_p' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN CASE
        WHEN x::TEXT COLLATE "C" !~ '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *$' THEN FALSE
        WHEN OCTET_LENGTH(x) < 39 AND x COLLATE "C" !~ '[eE]' THEN TRUE
        WHEN x COLLATE "C" !~ '^[^eE]*[1-9]' THEN TRUE
        ELSE (LENGTH(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'))
          - COALESCE(LENGTH(SUBSTRING(x COLLATE "C", '[.]([0-9]*)')), 0)
          + COALESCE(SUBSTRING(x COLLATE "C", '[eE]([+-]?0*[0-9]{1,12})')::BIGINT, 0),
          RTRIM(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'), '0'))
          < (309, TRUNC(2.0 ^ 1024 - 2.0 ^ 970)::TEXT)
      END THEN CAST(CASE
        WHEN OCTET_LENGTH(x) < 39 AND x COLLATE "C" !~ '[eE]' THEN x
        WHEN (LENGTH(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'))
          - COALESCE(LENGTH(SUBSTRING(x COLLATE "C", '[.]([0-9]*)')), 0)
          + COALESCE(SUBSTRING(x COLLATE "C", '[eE]([+-]?0*[0-9]{1,12})')::BIGINT, 0),
          RTRIM(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'), '0'))
          <= (-323, TRUNC(5.0 ^ 1075)::TEXT)
          THEN SUBSTRING(x COLLATE "C", '^ *-?') || '0'
        ELSE x
      END AS DOUBLE PRECISION)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

-- Compute the rows of sink 'out_p_error' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN CASE
        WHEN x::TEXT COLLATE "C" !~ '^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *$' THEN FALSE
        WHEN OCTET_LENGTH(x) < 39 AND x COLLATE "C" !~ '[eE]' THEN TRUE
        WHEN x COLLATE "C" !~ '^[^eE]*[1-9]' THEN TRUE
        ELSE (LENGTH(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'))
          - COALESCE(LENGTH(SUBSTRING(x COLLATE "C", '[.]([0-9]*)')), 0)
          + COALESCE(SUBSTRING(x COLLATE "C", '[eE]([+-]?0*[0-9]{1,12})')::BIGINT, 0),
          RTRIM(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'), '0'))
          < (309, TRUNC(2.0 ^ 1024 - 2.0 ^ 970)::TEXT)
      END THEN CAST(CASE
        WHEN OCTET_LENGTH(x) < 39 AND x COLLATE "C" !~ '[eE]' THEN x
        WHEN (LENGTH(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'))
          - COALESCE(LENGTH(SUBSTRING(x COLLATE "C", '[.]([0-9]*)')), 0)
          + COALESCE(SUBSTRING(x COLLATE "C", '[eE]([+-]?0*[0-9]{1,12})')::BIGINT, 0),
          RTRIM(REGEXP_REPLACE(x COLLATE "C", '^[^1-9eE]*|[. ]|[eE].*', '', 'g'), '0'))
          <= (-323, TRUNC(5.0 ^ 1075)::TEXT)
          THEN SUBSTRING(x COLLATE "C", '^ *-?') || '0'
        ELSE x
      END AS DOUBLE PRECISION)
    END AS x_double
  FROM src
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_p'), TO_REGCLASS('out_p_error')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_p'), TO_REGCLASS('out_p_error')];

-- Fail if a column of the table would round its values.
SELECT CAST('pipefold: [' || 'sink ''out_p'' has a column that would round its values; compile with --url, which tests each value' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    COALESCE(numeric_scale, datetime_precision, CASE numeric_precision WHEN 24 THEN -2 WHEN 53 THEN -1 END) AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'out_p'
) kept
WHERE digits <> -1 AND column_name IN ('x');
CREATE TABLE IF NOT EXISTS out_p (was TEXT, x DOUBLE PRECISION);

CREATE TABLE IF NOT EXISTS out_p_error (was TEXT, x TEXT);

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;
SELECT CAST('pipefold: [' || 'sink ''out_p_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_p_error) OR ROW_SECURITY_ACTIVE('out_p_error');

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST('pipefold: [' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_p) OR ROW_SECURITY_ACTIVE('out_p');

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_p_error;
DROP TABLE IF EXISTS pg_temp.pipefold_out_p;
SELECT pg_advisory_unlock(5998273546677396532);
SELECT pg_advisory_unlock(985558816706775794);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_wide.
SELECT TRUE AS locked FROM pg_advisory_lock(822752357290328392);

-- Keep other runs off out_rejected.
SELECT TRUE AS locked FROM pg_advisory_lock(5144657586515531349);

-- Keep other runs off out_typed.
SELECT TRUE AS locked FROM pg_advisory_lock(7935353863829091948);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out_typed' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH(n) BETWEEN 1 AND 9 AND n COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN n COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM(n COLLATE "C", '+-0')) > 10 THEN FALSE
        ELSE n::TEXT::NUMERIC BETWEEN -2147483648 AND 2147483647
      END THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN LOWER(v COLLATE "C")::TEXT COLLATE "C" IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN LOWER(v COLLATE "C")::TEXT COLLATE "C" IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);

-- Compute the rows of sink 'out_wide' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT k::TEXT COLLATE "C" AS k, n::TEXT COLLATE "C" AS n, v::TEXT COLLATE "C" AS v
  FROM src
  WHERE k IS NOT NULL
),
out_wide_cells AS (
  SELECT
    k,
    MAX(CASE WHEN n = 'x' THEN v END) AS x,
    CASE
      WHEN MIN(CASE WHEN n = 'x' THEN v END) <> MAX(CASE WHEN n = 'x' THEN v END) THEN 'x'
    END AS conflict
  FROM wide_rows
  GROUP BY k
)
SELECT k, x
FROM out_wide_cells
WHERE CASE
  WHEN conflict IS NOT NULL
    THEN CAST('pipefold: [' || 'stage ''wide'' has different values for "' || (LEFT(conflict, 200) COLLATE "C") || '" where k is "' || (LEFT(k, 200) COLLATE "C") || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
END IS NULL;

-- Compute the rows of sink 'out_rejected' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_rejected AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH(n) BETWEEN 1 AND 9 AND n COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN n COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM(n COLLATE "C", '+-0')) > 10 THEN FALSE
        ELSE n::TEXT::NUMERIC BETWEEN -2147483648 AND 2147483647
      END THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN LOWER(v COLLATE "C")::TEXT COLLATE "C" IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN LOWER(v COLLATE "C")::TEXT COLLATE "C" IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT
  k,
  n,
  v,
  CASE
    WHEN n IS NOT NULL AND n_int IS NULL
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "' || SUBSTR(n, 1, 200) || '"'
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "' || SUBSTR(v, 1, 200) || '"'
  END AS why,
  CAST(1 AS INTEGER) AS code,
  'typed' AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS INTEGER) AS code,
  'wide' AS stage
FROM src
WHERE k IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_typed'), TO_REGCLASS('out_wide'), TO_REGCLASS('out_rejected')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_typed'), TO_REGCLASS('out_wide'), TO_REGCLASS('out_rejected')];

CREATE TABLE IF NOT EXISTS out_typed (k TEXT, n INTEGER, v BOOLEAN);

CREATE TABLE IF NOT EXISTS out_wide (k TEXT, x TEXT);

CREATE TABLE IF NOT EXISTS out_rejected (k TEXT, n TEXT, v TEXT, why TEXT, code INTEGER, stage TEXT);

-- Delete the old rows of sink 'out_rejected'.
DELETE FROM out_rejected;
SELECT CAST('pipefold: [' || 'sink ''out_rejected'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_rejected) OR ROW_SECURITY_ACTIVE('out_rejected');

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST('pipefold: [' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_wide) OR ROW_SECURITY_ACTIVE('out_wide');

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST('pipefold: [' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_typed) OR ROW_SECURITY_ACTIVE('out_typed');

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (k, n, v)
SELECT k, n, v
FROM pipefold_out_typed;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (k, x)
SELECT k, x
FROM pipefold_out_wide;

-- Add the rows of sink 'out_rejected'.
INSERT INTO out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM pipefold_out_rejected;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_rejected;
DROP TABLE IF EXISTS pg_temp.pipefold_out_wide;
DROP TABLE IF EXISTS pg_temp.pipefold_out_typed;
SELECT pg_advisory_unlock(7935353863829091948);
SELECT pg_advisory_unlock(5144657586515531349);
SELECT pg_advisory_unlock(822752357290328392);

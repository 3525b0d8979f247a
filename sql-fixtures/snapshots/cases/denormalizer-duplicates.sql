-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_greatest.
SELECT TRUE AS locked FROM pg_advisory_lock(1038869605441032302);

-- Keep other runs off out_latest.
SELECT TRUE AS locked FROM pg_advisory_lock(1834759517313793209);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out_greatest' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_out_greatest AS
SELECT
  id::TEXT COLLATE "C" AS id,
  MAX(CASE WHEN attribute::TEXT COLLATE "C" = 'A' THEN value::TEXT COLLATE "C" END) AS "A",
  MAX(CASE WHEN attribute::TEXT COLLATE "C" = 'B' THEN value::TEXT COLLATE "C" END) AS "B"
FROM src
WHERE id IS NOT NULL
GROUP BY 1;

-- Compute the rows of sink 'out_latest' apart, since only CREATE TABLE AS runs in parallel.
CREATE TEMPORARY TABLE pipefold_out_latest AS
WITH latest_rows AS (
  SELECT
    id::TEXT COLLATE "C" AS id,
    attribute::TEXT COLLATE "C" AS attribute,
    value::TEXT COLLATE "C" AS value,
    seen
  FROM src
  WHERE id IS NOT NULL
),
latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY seen DESC NULLS LAST) AS place
  FROM latest_rows
),
latest_latest AS (
  SELECT id, attribute, value
  FROM latest_ranked
  WHERE place = 1
),
out_latest_cells AS (
  SELECT
    id,
    MAX(CASE WHEN attribute = 'A' THEN value END) AS "A",
    MAX(CASE WHEN attribute = 'B' THEN value END) AS "B",
    CASE
      WHEN MIN(CASE WHEN attribute = 'A' THEN value END) <> MAX(CASE WHEN attribute = 'A' THEN value END)
        THEN 'A'
      WHEN MIN(CASE WHEN attribute = 'B' THEN value END) <> MAX(CASE WHEN attribute = 'B' THEN value END)
        THEN 'B'
    END AS conflict
  FROM latest_latest
  GROUP BY id
)
SELECT id, "A", "B"
FROM out_latest_cells
WHERE CASE
  WHEN conflict IS NOT NULL
    THEN CAST('pipefold: [' || 'stage ''latest'' has different values for "' || (LEFT(conflict, 200) COLLATE "C") || '" where id is "' || (LEFT(id, 200) COLLATE "C") || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
END IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_greatest'), TO_REGCLASS('out_latest')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_greatest'), TO_REGCLASS('out_latest')];

CREATE TABLE IF NOT EXISTS out_greatest (id TEXT, "A" TEXT, "B" TEXT);

CREATE TABLE IF NOT EXISTS out_latest (id TEXT, "A" TEXT, "B" TEXT);

-- Delete the old rows of sink 'out_latest'.
DELETE FROM out_latest;
SELECT CAST('pipefold: [' || 'sink ''out_latest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_latest) OR ROW_SECURITY_ACTIVE('out_latest');

-- Delete the old rows of sink 'out_greatest'.
DELETE FROM out_greatest;
SELECT CAST('pipefold: [' || 'sink ''out_greatest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_greatest) OR ROW_SECURITY_ACTIVE('out_greatest');

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, "A", "B")
SELECT id, "A", "B"
FROM pipefold_out_greatest;

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, "A", "B")
SELECT id, "A", "B"
FROM pipefold_out_latest;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_latest;
DROP TABLE IF EXISTS pg_temp.pipefold_out_greatest;
SELECT pg_advisory_unlock(1834759517313793209);
SELECT pg_advisory_unlock(1038869605441032302);

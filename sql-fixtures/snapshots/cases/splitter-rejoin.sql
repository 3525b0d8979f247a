-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_texts_error.
SELECT TRUE AS locked FROM pg_advisory_lock(8418158801295459315);

-- Keep other runs off out_merged.
SELECT TRUE AS locked FROM pg_advisory_lock(8940552252381042528);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Fail if source 'src' has a value in field 'x' that fits no declared branch.
SELECT
  CAST('pipefold: [' || 'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || LEFT(x__tag, 200) || '"' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM src
WHERE x__tag::TEXT COLLATE "C" NOT IN ('int', 'string');

-- Compute the rows of sink 'out_merged' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_merged AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH(x__string) BETWEEN 1 AND 18 AND x__string COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN x__string COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM(x__string COLLATE "C", '+-0')) > 19 THEN FALSE
        ELSE x__string::TEXT::NUMERIC BETWEEN -9223372036854775808 AND 9223372036854775807
      END THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE x__tag::TEXT COLLATE "C" = 'string' AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS BIGINT) AS x
FROM src
WHERE x__tag::TEXT COLLATE "C" = 'int' AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_texts_error AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH(x__string) BETWEEN 1 AND 18 AND x__string COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN x__string COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM(x__string COLLATE "C", '+-0')) > 19 THEN FALSE
        ELSE x__string::TEXT::NUMERIC BETWEEN -9223372036854775808 AND 9223372036854775807
      END THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE x__tag::TEXT COLLATE "C" = 'string' AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_merged'), TO_REGCLASS('out_texts_error')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_merged'), TO_REGCLASS('out_texts_error')];

CREATE TABLE IF NOT EXISTS out_merged (id INTEGER, x BIGINT);

CREATE TABLE IF NOT EXISTS out_texts_error (id INTEGER, x TEXT);

-- Delete the old rows of sink 'out_texts_error'.
DELETE FROM out_texts_error;
SELECT CAST('pipefold: [' || 'sink ''out_texts_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_texts_error) OR ROW_SECURITY_ACTIVE('out_texts_error');

-- Delete the old rows of sink 'out_merged'.
DELETE FROM out_merged;
SELECT CAST('pipefold: [' || 'sink ''out_merged'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_merged) OR ROW_SECURITY_ACTIVE('out_merged');

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM pipefold_out_merged;

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM pipefold_out_texts_error;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_texts_error;
DROP TABLE IF EXISTS pg_temp.pipefold_out_merged;
SELECT pg_advisory_unlock(8940552252381042528);
SELECT pg_advisory_unlock(8418158801295459315);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out.
SELECT TRUE AS locked FROM pg_advisory_lock(5820457064979840211);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Compute the rows of sink 'out' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS "QTY_long",
    CASE WHEN qty IS NULL THEN '0' END AS "QTY",
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH(id) BETWEEN 1 AND 9 AND id COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN id COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM(id COLLATE "C", '+-0')) > 10 THEN FALSE
        ELSE id::TEXT::NUMERIC BETWEEN -2147483648 AND 2147483647
      END THEN CAST(id AS INTEGER)
    END AS id_int,
    CAST(code AS TEXT) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    "QTY_long",
    "QTY",
    id_int,
    CASE
      WHEN CASE
        WHEN OCTET_LENGTH("QTY") BETWEEN 1 AND 18 AND "QTY" COLLATE "C" !~ '[^0-9]' THEN TRUE
        WHEN "QTY" COLLATE "C" !~ '^[+-]?[0-9]+$' THEN FALSE
        WHEN OCTET_LENGTH(LTRIM("QTY" COLLATE "C", '+-0')) > 19 THEN FALSE
        ELSE "QTY"::TEXT::NUMERIC BETWEEN -9223372036854775808 AND 9223372036854775807
      END THEN CAST("QTY" AS BIGINT)
    END AS "QTY_long0",
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE("QTY_long", "QTY_long0") AS "QTY",
  id_int AS id,
  code1 AS code,
  CAST(NULL AS TEXT) AS note
FROM w_values_2
WHERE ("QTY_long0" IS NOT NULL
    OR "QTY" IS NULL
    OR CAST(LENGTH(LTRIM("QTY", E' \u0009\u000D\u000A')) AS BIGINT) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR CAST(LENGTH(LTRIM(id, E' \u0009\u000D\u000A')) AS BIGINT) = 0)
  AND id_int IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out')];

CREATE TABLE IF NOT EXISTS out ("QTY" BIGINT, id INTEGER, code TEXT, note TEXT);

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST('pipefold: [' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out) OR ROW_SECURITY_ACTIVE('out');

-- Add the rows of sink 'out'.
INSERT INTO out ("QTY", id, code, note)
SELECT "QTY", id, code, note
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out;
SELECT pg_advisory_unlock(5820457064979840211);

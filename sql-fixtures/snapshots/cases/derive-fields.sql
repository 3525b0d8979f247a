-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out.
SELECT TRUE AS locked FROM pg_advisory_lock(5820457064979840211);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL extra_float_digits = 3;

-- Fail if source 'src' has a value in field 'item' that fits no declared branch.
-- Fail if source 'src' has a value in field 'either' that fits no declared branch.
-- Fail if source 'src' has a null in field 'either', which is declared not null.
SELECT
  CAST('pipefold: [' || CASE
    WHEN item__tag::TEXT COLLATE "C" <> 'Item'
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || LEFT(item__tag, 200) || '"'
    WHEN either__tag::TEXT COLLATE "C" NOT IN ('int', 'string')
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "' || LEFT(either__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
  END || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM src
WHERE CASE
    WHEN either__tag::TEXT COLLATE "C" = 'int' THEN either__int IS NULL
    WHEN either__tag::TEXT COLLATE "C" = 'string' THEN either__string IS NULL
    ELSE either__tag::TEXT COLLATE "C" IS NOT NULL
  END
  OR item__tag::TEXT COLLATE "C" <> 'Item'
  OR either__tag IS NULL;

-- Compute the rows of sink 'out' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT
  value * 2 AS value,
  UPPER("user" COLLATE "und-x-icu") COLLATE "C" AS "user",
  "unit price",
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN 'Item' END AS item__tag,
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN item__id END AS item__id,
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN item__end END AS item__end,
  CASE
    WHEN either__tag::TEXT COLLATE "C" = 'int' AND either__int IS NOT NULL THEN 'int'
    WHEN either__tag::TEXT COLLATE "C" = 'string' AND either__string IS NOT NULL
      THEN 'string'
  END AS either__tag,
  CASE WHEN either__tag::TEXT COLLATE "C" = 'int' THEN either__int END AS either__int,
  CASE WHEN either__tag::TEXT COLLATE "C" = 'string' THEN either__string END AS either__string,
  value AS old,
  "unit price" < 10
    AND CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN item__end END IS NOT NULL AS cheap,
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN item__id END AS item_id,
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN 'Item' END AS same_item__tag,
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN item__id END AS same_item__id,
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN item__end END AS same_item__end,
  CASE
    WHEN either__tag::TEXT COLLATE "C" = 'int' AND either__int IS NOT NULL THEN 'int'
    WHEN either__tag::TEXT COLLATE "C" = 'string' AND either__string IS NOT NULL
      THEN 'string'
  END AS same_either__tag,
  CASE WHEN either__tag::TEXT COLLATE "C" = 'int' THEN either__int END AS same_either__int,
  CASE WHEN either__tag::TEXT COLLATE "C" = 'string' THEN either__string END AS same_either__string,
  CASE WHEN item__tag::TEXT COLLATE "C" = 'Item' THEN 'Item' END IS NOT NULL AS has_item,
  'order' AS kind
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out')];

-- Fail if a column of the table would round its values.
SELECT CAST('pipefold: [' || 'sink ''out'' has a column that would round its values; compile with --url, which tests each value' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    COALESCE(numeric_scale, datetime_precision, CASE numeric_precision WHEN 24 THEN -2 WHEN 53 THEN -1 END) AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'out'
) kept
WHERE digits <> -1 AND column_name IN ('unit price');
CREATE TABLE IF NOT EXISTS out (
  value INTEGER,
  "user" TEXT,
  "unit price" DOUBLE PRECISION,
  item__tag TEXT,
  item__id INTEGER,
  item__end TEXT,
  either__tag TEXT,
  either__int INTEGER,
  either__string TEXT,
  old INTEGER,
  cheap BOOLEAN,
  item_id INTEGER,
  same_item__tag TEXT,
  same_item__id INTEGER,
  same_item__end TEXT,
  same_either__tag TEXT,
  same_either__int INTEGER,
  same_either__string TEXT,
  has_item BOOLEAN,
  kind TEXT
);

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST('pipefold: [' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out) OR ROW_SECURITY_ACTIVE('out');

-- Add the rows of sink 'out'.
INSERT INTO out (
  value,
  "user",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
)
SELECT
  value,
  "user",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out;
SELECT pg_advisory_unlock(5820457064979840211);

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off out_split_long.
SELECT TRUE AS locked FROM pg_advisory_lock(750431855528621481);

-- Keep other runs off out_split_int.
SELECT TRUE AS locked FROM pg_advisory_lock(4728011885205600061);

-- Keep other runs off out_split_itemmeta.
SELECT TRUE AS locked FROM pg_advisory_lock(4825756052692217310);

BEGIN ISOLATION LEVEL REPEATABLE READ;

-- Fail if source 'src' has a value in field 'item' that fits no declared branch.
-- Fail if source 'src' has a null in field 'item', which is declared not null.
SELECT
  CAST('pipefold: [' || CASE
    WHEN item__tag::TEXT COLLATE "C" NOT IN ('int', 'long', 'itemMeta')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || LEFT(item__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
  END || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM src
WHERE item__tag::TEXT COLLATE "C" NOT IN ('int', 'long', 'itemMeta')
  OR item__tag IS NULL
  OR (item__tag::TEXT COLLATE "C" = 'int' AND item__int IS NULL)
  OR (item__tag::TEXT COLLATE "C" = 'long' AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_split_int AS
SELECT id, "user", item__int AS item
FROM src
WHERE item__tag::TEXT COLLATE "C" = 'int' AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_split_long AS
SELECT id, "user", item__long AS item
FROM src
WHERE item__tag::TEXT COLLATE "C" = 'long' AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_out_split_item_meta AS
SELECT
  id,
  "user",
  CASE
    WHEN item__tag::TEXT COLLATE "C" = 'int' AND item__int IS NOT NULL THEN 'int'
    WHEN item__tag::TEXT COLLATE "C" = 'long' AND item__long IS NOT NULL THEN 'long'
    WHEN item__tag::TEXT COLLATE "C" = 'itemMeta' THEN 'itemMeta'
  END AS item__tag,
  "item__itemMeta__id" AS item__id,
  "item__itemMeta__desc" AS item__desc
FROM src
WHERE item__tag::TEXT COLLATE "C" = 'itemMeta';

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('out_split_int'),
    TO_REGCLASS('out_split_long'),
    TO_REGCLASS('"out_split_itemMeta"')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('out_split_int'),
    TO_REGCLASS('out_split_long'),
    TO_REGCLASS('"out_split_itemMeta"')];

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, "user" TEXT, item INTEGER);

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, "user" TEXT, item BIGINT);

CREATE TABLE IF NOT EXISTS "out_split_itemMeta" (
  id BIGINT,
  "user" TEXT,
  item__tag TEXT,
  item__id BIGINT,
  item__desc TEXT
);

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM "out_split_itemMeta";
SELECT CAST('pipefold: [' || 'sink ''out_split_itemMeta'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM "out_split_itemMeta") OR ROW_SECURITY_ACTIVE('"out_split_itemMeta"');

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long;
SELECT CAST('pipefold: [' || 'sink ''out_split_long'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_split_long) OR ROW_SECURITY_ACTIVE('out_split_long');

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int;
SELECT CAST('pipefold: [' || 'sink ''out_split_int'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM out_split_int) OR ROW_SECURITY_ACTIVE('out_split_int');

-- Add the rows of sink 'out_split_int'.
INSERT INTO out_split_int (id, "user", item)
SELECT id, "user", item
FROM pipefold_out_split_int;

-- Add the rows of sink 'out_split_long'.
INSERT INTO out_split_long (id, "user", item)
SELECT id, "user", item
FROM pipefold_out_split_long;

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO "out_split_itemMeta" (id, "user", item__tag, item__id, item__desc)
SELECT id, "user", item__tag, item__id, item__desc
FROM pipefold_out_split_item_meta;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_out_split_item_meta;
DROP TABLE IF EXISTS pg_temp.pipefold_out_split_long;
DROP TABLE IF EXISTS pg_temp.pipefold_out_split_int;
SELECT pg_advisory_unlock(4825756052692217310);
SELECT pg_advisory_unlock(4728011885205600061);
SELECT pg_advisory_unlock(750431855528621481);

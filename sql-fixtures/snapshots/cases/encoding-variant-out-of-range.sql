-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for postgres.

-- Keep other runs off good.
SELECT TRUE AS locked FROM pg_advisory_lock(1700738374863275184);

-- Keep other runs off bad.
SELECT TRUE AS locked FROM pg_advisory_lock(7930717936928205835);

BEGIN ISOLATION LEVEL REPEATABLE READ;
SET LOCAL extra_float_digits = 3;
SET LOCAL TIME ZONE 'UTC';

-- Fail if source 'src' has a null in field 'item', which is declared not null.
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN PG_TYPEOF(item) = 'jsonb'::REGTYPE OR EXISTS (
      WITH RECURSIVE reduced (outline) AS (
        SELECT TRANSLATE(REGEXP_REPLACE(REGEXP_REPLACE(item::TEXT COLLATE "C",
          E'"([^"\\\\\\x01-\\x1f]|\\\\["\\\\/bfnrt]|\\\\u(?!0000|[dD][89a-fA-F])[0-9a-fA-F]{4}|\\\\u[dD][89abAB][0-9a-fA-F]{2}\\\\u[dD][c-fC-F][0-9a-fA-F]{2})*"', '""', 'g'),
          '-?(0|[1-9][0-9]*)([.][0-9]+)?([eE][+-]?[0-9]+)?|true|false|null', '0', 'g'), E' \t\r\n', '')
        UNION
        SELECT REGEXP_REPLACE(outline, '[[]((0|"")(,(0|""))*)?]|[{]("":(0|"")(,"":(0|""))*)?[}]', '0', 'g')
        FROM reduced)
      SELECT FROM reduced WHERE outline IN ('0', '""'))
      THEN BTRIM(item::TEXT, E' \t\r\n') || LEFT(TIMEOFDAY(), 0)
    END AS item_json
  FROM stored
),
src_parts_3 AS (
  SELECT
    item,
    item_json,
    JSON_TYPEOF(item_json::JSON) AS item_type,
    CASE WHEN JSON_TYPEOF(item_json::JSON) = 'number' THEN item_json END AS item_number,
    CASE WHEN JSON_TYPEOF(item_json::JSON) = 'string' THEN item_json::JSON #>> '{}' END AS item_text
  FROM src_parts_1
  OFFSET 0
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN LENGTH(item_number) <= 1000 AND item_number COLLATE "C" ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$' THEN
      CASE WHEN ABS(CAST(item_number AS NUMERIC)) < 10000000000000000000 AND CAST(item_number AS NUMERIC) = TRUNC(CAST(item_number AS NUMERIC), 0)
        THEN CAST(CAST(item_number AS NUMERIC) AS NUMERIC(19, 0))
      END
    END AS item_whole,
    item_text
  FROM src_parts_3
),
src_parts AS (
  SELECT
    CAST(item AS TEXT) AS item,
    CASE
      WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
    END AS item__int,
    item_text,
    CASE
      WHEN item_text IS NOT NULL THEN 'string'
      WHEN CASE
        WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
      END IS NOT NULL THEN 'int'
    END AS item__tag,
    CASE
      WHEN (item IS NOT NULL AND item_json IS NULL)
        OR (item_type <> 'null' AND CASE
          WHEN item_text IS NOT NULL THEN 'string'
          WHEN CASE
            WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
          END IS NOT NULL THEN 'int'
        END IS NULL) THEN 1
      ELSE 0
    END AS item_rejected
  FROM src_parts_4
)
SELECT
  CAST('pipefold: [' || 'source ''src'' has a null in field ''item'', which is declared not null' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER) AS message
FROM src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

-- Compute the rows of sink 'good' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_good AS
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN PG_TYPEOF(item) = 'jsonb'::REGTYPE OR EXISTS (
      WITH RECURSIVE reduced (outline) AS (
        SELECT TRANSLATE(REGEXP_REPLACE(REGEXP_REPLACE(item::TEXT COLLATE "C",
          E'"([^"\\\\\\x01-\\x1f]|\\\\["\\\\/bfnrt]|\\\\u(?!0000|[dD][89a-fA-F])[0-9a-fA-F]{4}|\\\\u[dD][89abAB][0-9a-fA-F]{2}\\\\u[dD][c-fC-F][0-9a-fA-F]{2})*"', '""', 'g'),
          '-?(0|[1-9][0-9]*)([.][0-9]+)?([eE][+-]?[0-9]+)?|true|false|null', '0', 'g'), E' \t\r\n', '')
        UNION
        SELECT REGEXP_REPLACE(outline, '[[]((0|"")(,(0|""))*)?]|[{]("":(0|"")(,"":(0|""))*)?[}]', '0', 'g')
        FROM reduced)
      SELECT FROM reduced WHERE outline IN ('0', '""'))
      THEN BTRIM(item::TEXT, E' \t\r\n') || LEFT(TIMEOFDAY(), 0)
    END AS item_json
  FROM stored
),
src_parts_3 AS (
  SELECT
    item,
    item_json,
    JSON_TYPEOF(item_json::JSON) AS item_type,
    CASE WHEN JSON_TYPEOF(item_json::JSON) = 'number' THEN item_json END AS item_number,
    CASE WHEN JSON_TYPEOF(item_json::JSON) = 'string' THEN item_json::JSON #>> '{}' END AS item_text
  FROM src_parts_1
  OFFSET 0
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN LENGTH(item_number) <= 1000 AND item_number COLLATE "C" ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$' THEN
      CASE WHEN ABS(CAST(item_number AS NUMERIC)) < 10000000000000000000 AND CAST(item_number AS NUMERIC) = TRUNC(CAST(item_number AS NUMERIC), 0)
        THEN CAST(CAST(item_number AS NUMERIC) AS NUMERIC(19, 0))
      END
    END AS item_whole,
    item_text
  FROM src_parts_3
),
src_parts AS (
  SELECT
    CAST(item AS TEXT) AS item,
    CASE
      WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
    END AS item__int,
    item_text,
    CASE
      WHEN item_text IS NOT NULL THEN 'string'
      WHEN CASE
        WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
      END IS NOT NULL THEN 'int'
    END AS item__tag,
    CASE
      WHEN (item IS NOT NULL AND item_json IS NULL)
        OR (item_type <> 'null' AND CASE
          WHEN item_text IS NOT NULL THEN 'string'
          WHEN CASE
            WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
          END IS NOT NULL THEN 'int'
        END IS NULL) THEN 1
      ELSE 0
    END AS item_rejected
  FROM src_parts_4
)
SELECT
  item__tag,
  CASE WHEN item__tag = 'int' THEN item__int END AS item__int,
  CASE WHEN item__tag = 'string' THEN item_text END AS item__string
FROM src_parts
WHERE item_rejected = 0;

-- Compute the rows of sink 'bad' first, since a source may show a sink's table.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN PG_TYPEOF(item) = 'jsonb'::REGTYPE OR EXISTS (
      WITH RECURSIVE reduced (outline) AS (
        SELECT TRANSLATE(REGEXP_REPLACE(REGEXP_REPLACE(item::TEXT COLLATE "C",
          E'"([^"\\\\\\x01-\\x1f]|\\\\["\\\\/bfnrt]|\\\\u(?!0000|[dD][89a-fA-F])[0-9a-fA-F]{4}|\\\\u[dD][89abAB][0-9a-fA-F]{2}\\\\u[dD][c-fC-F][0-9a-fA-F]{2})*"', '""', 'g'),
          '-?(0|[1-9][0-9]*)([.][0-9]+)?([eE][+-]?[0-9]+)?|true|false|null', '0', 'g'), E' \t\r\n', '')
        UNION
        SELECT REGEXP_REPLACE(outline, '[[]((0|"")(,(0|""))*)?]|[{]("":(0|"")(,"":(0|""))*)?[}]', '0', 'g')
        FROM reduced)
      SELECT FROM reduced WHERE outline IN ('0', '""'))
      THEN BTRIM(item::TEXT, E' \t\r\n') || LEFT(TIMEOFDAY(), 0)
    END AS item_json
  FROM stored
),
src_parts_3 AS (
  SELECT
    item,
    item_json,
    JSON_TYPEOF(item_json::JSON) AS item_type,
    CASE WHEN JSON_TYPEOF(item_json::JSON) = 'number' THEN item_json END AS item_number,
    CASE WHEN JSON_TYPEOF(item_json::JSON) = 'string' THEN item_json::JSON #>> '{}' END AS item_text
  FROM src_parts_1
  OFFSET 0
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN LENGTH(item_number) <= 1000 AND item_number COLLATE "C" ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$' THEN
      CASE WHEN ABS(CAST(item_number AS NUMERIC)) < 10000000000000000000 AND CAST(item_number AS NUMERIC) = TRUNC(CAST(item_number AS NUMERIC), 0)
        THEN CAST(CAST(item_number AS NUMERIC) AS NUMERIC(19, 0))
      END
    END AS item_whole,
    item_text
  FROM src_parts_3
),
src_parts AS (
  SELECT
    CAST(item AS TEXT) AS item,
    CASE
      WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
    END AS item__int,
    item_text,
    CASE
      WHEN item_text IS NOT NULL THEN 'string'
      WHEN CASE
        WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
      END IS NOT NULL THEN 'int'
    END AS item__tag,
    CASE
      WHEN (item IS NOT NULL AND item_json IS NULL)
        OR (item_type <> 'null' AND CASE
          WHEN item_text IS NOT NULL THEN 'string'
          WHEN CASE
            WHEN item_whole BETWEEN -2147483648 AND 2147483647 THEN CAST(item_whole AS INTEGER)
          END IS NOT NULL THEN 'int'
        END IS NULL) THEN 1
      ELSE 0
    END AS item_rejected
  FROM src_parts_4
)
SELECT item
FROM src_parts
WHERE item_rejected = 1;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST('pipefold: [' || FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname) || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
FROM pg_constraint
WHERE confdeltype IN ('c', 'n', 'd')
  AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[TO_REGCLASS('good'), TO_REGCLASS('bad')]
  AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[TO_REGCLASS('good'), TO_REGCLASS('bad')];

CREATE TABLE IF NOT EXISTS good (item__tag TEXT, item__int INTEGER, item__string TEXT);

CREATE TABLE IF NOT EXISTS bad (item TEXT);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST('pipefold: [' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM bad) OR ROW_SECURITY_ACTIVE('bad');

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT CAST('pipefold: [' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some' || ']' || LEFT(TIMEOFDAY(), 0) AS INTEGER)
WHERE EXISTS (SELECT FROM good) OR ROW_SECURITY_ACTIVE('good');

-- Add the rows of sink 'good'.
INSERT INTO good (item__tag, item__int, item__string)
SELECT item__tag, item__int, item__string
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (item)
SELECT item
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pg_temp.pipefold_bad;
DROP TABLE IF EXISTS pg_temp.pipefold_good;
SELECT pg_advisory_unlock(7930717936928205835);
SELECT pg_advisory_unlock(1700738374863275184);

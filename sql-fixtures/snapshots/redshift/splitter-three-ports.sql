-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST('pipefold: [' || CASE
    WHEN TO_VARBYTE(item__tag, 'utf8') NOT IN (TO_VARBYTE('int'::VARCHAR, 'utf8'), TO_VARBYTE('long'::VARCHAR, 'utf8'), TO_VARBYTE('itemMeta'::VARCHAR, 'utf8'))
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "'::VARCHAR || LEFT(item__tag, 200) || '"'::VARCHAR
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'::VARCHAR
  END || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM src
WHERE TO_VARBYTE(item__tag, 'utf8') NOT IN (TO_VARBYTE('int'::VARCHAR, 'utf8'), TO_VARBYTE('long'::VARCHAR, 'utf8'), TO_VARBYTE('itemMeta'::VARCHAR, 'utf8'))
  OR item__tag IS NULL
  OR (TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8') AND item__int IS NULL)
  OR (TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('long'::VARCHAR, 'utf8')
    AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE TEMPORARY TABLE pipefold_out_split_int AS
SELECT id, "user", item__int AS item
FROM src
WHERE TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8')
  AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE TEMPORARY TABLE pipefold_out_split_long AS
SELECT id, "user", item__long AS item
FROM src
WHERE TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('long'::VARCHAR, 'utf8')
  AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TEMPORARY TABLE pipefold_out_split_item_meta AS
SELECT
  id,
  "user",
  CASE
    WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8')
      AND item__int IS NOT NULL THEN 'int'::VARCHAR
    WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('long'::VARCHAR, 'utf8')
      AND item__long IS NOT NULL THEN 'long'::VARCHAR
    WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('itemMeta'::VARCHAR, 'utf8')
      THEN 'itemMeta'::VARCHAR
  END AS item__tag,
  "item__itemMeta__id" AS item__id,
  "item__itemMeta__desc" AS item__desc
FROM src
WHERE TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('itemMeta'::VARCHAR, 'utf8');

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, "user" VARCHAR(MAX), item INTEGER);

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, "user" VARCHAR(MAX), item BIGINT);

CREATE TABLE IF NOT EXISTS "out_split_itemMeta" (
  id BIGINT,
  "user" VARCHAR(MAX),
  item__tag VARCHAR(MAX),
  item__id BIGINT,
  item__desc VARCHAR(MAX)
);

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM "out_split_itemMeta";

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long;

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int;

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

DROP TABLE IF EXISTS pipefold_out_split_item_meta;
DROP TABLE IF EXISTS pipefold_out_split_long;
DROP TABLE IF EXISTS pipefold_out_split_int;

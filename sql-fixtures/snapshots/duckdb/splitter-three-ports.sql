-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(ERROR('pipefold: ' || CASE
    WHEN ENCODE(item__tag) NOT IN (ENCODE('int'), ENCODE('long'), ENCODE('itemMeta'))
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || LEFT(item__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
  END) AS INTEGER) AS message
FROM src
WHERE ENCODE(item__tag) NOT IN (ENCODE('int'), ENCODE('long'), ENCODE('itemMeta'))
  OR item__tag IS NULL
  OR (ENCODE(item__tag) = ENCODE('int') AND item__int IS NULL)
  OR (ENCODE(item__tag) = ENCODE('long') AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE TEMPORARY TABLE pipefold_out_split_int AS
SELECT id, user, item__int AS item
FROM src
WHERE ENCODE(item__tag) = ENCODE('int') AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE TEMPORARY TABLE pipefold_out_split_long AS
SELECT id, user, item__long AS item
FROM src
WHERE ENCODE(item__tag) = ENCODE('long') AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TEMPORARY TABLE pipefold_out_split_item_meta AS
SELECT
  id,
  user,
  CASE
    WHEN ENCODE(item__tag) = ENCODE('int') AND item__int IS NOT NULL THEN 'int'
    WHEN ENCODE(item__tag) = ENCODE('long') AND item__long IS NOT NULL THEN 'long'
    WHEN ENCODE(item__tag) = ENCODE('itemMeta') THEN 'itemMeta'
  END AS item__tag,
  "item__itemMeta__id" AS item__id,
  "item__itemMeta__desc" AS item__desc
FROM src
WHERE ENCODE(item__tag) = ENCODE('itemMeta');

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, user VARCHAR, item INTEGER);

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, user VARCHAR, item BIGINT);

CREATE TABLE IF NOT EXISTS "out_split_itemMeta" (
  id BIGINT,
  user VARCHAR,
  item__tag VARCHAR,
  item__id BIGINT,
  item__desc VARCHAR
);

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM "out_split_itemMeta";

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long;

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int;

-- Add the rows of sink 'out_split_int'.
INSERT INTO out_split_int (id, user, item)
SELECT id, user, item
FROM pipefold_out_split_int;

-- Add the rows of sink 'out_split_long'.
INSERT INTO out_split_long (id, user, item)
SELECT id, user, item
FROM pipefold_out_split_long;

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO "out_split_itemMeta" (id, user, item__tag, item__id, item__desc)
SELECT id, user, item__tag, item__id, item__desc
FROM pipefold_out_split_item_meta;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out_split_item_meta;
DROP TABLE IF EXISTS temp.main.pipefold_out_split_long;
DROP TABLE IF EXISTS temp.main.pipefold_out_split_int;

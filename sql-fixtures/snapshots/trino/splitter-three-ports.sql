-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(FAIL('pipefold: ' || CASE
    WHEN item__tag NOT IN ('int', 'long', 'itemMeta')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || SUBSTR(item__tag, 1, 200) || '"'
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
  END) AS INTEGER) AS message
FROM src
WHERE item__tag NOT IN ('int', 'long', 'itemMeta')
  OR item__tag IS NULL
  OR (item__tag = 'int' AND item__int IS NULL)
  OR (item__tag = 'long' AND item__long IS NULL);

DROP TABLE IF EXISTS pipefold_46b4ab4f_1_work_out_split_int;

-- Compute the rows of sink 'out_split_int'.
CREATE TABLE pipefold_46b4ab4f_1_work_out_split_int AS
SELECT id, user, item__int AS item
FROM src
WHERE item__tag = 'int' AND item__int IS NOT NULL;

DROP TABLE IF EXISTS pipefold_46b4ab4f_1_work_out_split_long;

-- Compute the rows of sink 'out_split_long'.
CREATE TABLE pipefold_46b4ab4f_1_work_out_split_long AS
SELECT id, user, item__long AS item
FROM src
WHERE item__tag = 'long' AND item__long IS NOT NULL;

DROP TABLE IF EXISTS pipefold_46b4ab4f_1_work_out_split_item_meta;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TABLE pipefold_46b4ab4f_1_work_out_split_item_meta AS
SELECT
  id,
  user,
  CASE
    WHEN item__tag = 'int' AND item__int IS NOT NULL THEN 'int'
    WHEN item__tag = 'long' AND item__long IS NOT NULL THEN 'long'
    WHEN item__tag = 'itemMeta' THEN 'itemMeta'
  END AS item__tag,
  "item__itemMeta__id" AS item__id,
  "item__itemMeta__desc" AS item__desc
FROM src
WHERE item__tag = 'itemMeta';

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, user VARCHAR, item INTEGER);
CREATE TABLE pipefold_46b4ab4f_1_new_out_split_int (LIKE out_split_int INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, user VARCHAR, item BIGINT);
CREATE TABLE pipefold_46b4ab4f_1_new_out_split_long (LIKE out_split_long INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS "out_split_itemMeta" (
  id BIGINT,
  user VARCHAR,
  item__tag VARCHAR,
  item__id BIGINT,
  item__desc VARCHAR
);
CREATE TABLE pipefold_46b4ab4f_1_new_out_split_itemmeta (LIKE "out_split_itemMeta" INCLUDING PROPERTIES);

-- Add the rows of sink 'out_split_int'.
INSERT INTO pipefold_46b4ab4f_1_new_out_split_int (id, user, item)
SELECT id, user, item
FROM pipefold_46b4ab4f_1_work_out_split_int;

-- Add the rows of sink 'out_split_long'.
INSERT INTO pipefold_46b4ab4f_1_new_out_split_long (id, user, item)
SELECT id, user, item
FROM pipefold_46b4ab4f_1_work_out_split_long;

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO pipefold_46b4ab4f_1_new_out_split_itemmeta (id, user, item__tag, item__id, item__desc)
SELECT id, user, item__tag, item__id, item__desc
FROM pipefold_46b4ab4f_1_work_out_split_item_meta;

ALTER TABLE out_split_int RENAME TO pipefold_46b4ab4f_1_old_out_split_int;
ALTER TABLE pipefold_46b4ab4f_1_new_out_split_int RENAME TO out_split_int;

ALTER TABLE out_split_long RENAME TO pipefold_46b4ab4f_1_old_out_split_long;
ALTER TABLE pipefold_46b4ab4f_1_new_out_split_long RENAME TO out_split_long;

ALTER TABLE "out_split_itemMeta" RENAME TO pipefold_46b4ab4f_1_old_out_split_itemmeta;
ALTER TABLE pipefold_46b4ab4f_1_new_out_split_itemmeta RENAME TO "out_split_itemMeta";

DROP TABLE IF EXISTS pipefold_46b4ab4f_1_old_out_split_itemmeta;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_old_out_split_long;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_old_out_split_int;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_new_out_split_itemmeta;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_new_out_split_long;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_new_out_split_int;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_work_out_split_item_meta;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_work_out_split_long;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_work_out_split_int;

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF(CASE
    WHEN src.item__tag NOT IN ('int', 'long', 'itemMeta')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || leftUTF8(src.item__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
  END, '') || randomString(0), '!')) AS message
FROM src
WHERE src.item__tag NOT IN ('int', 'long', 'itemMeta')
  OR src.item__tag IS NULL
  OR (src.item__tag = 'int' AND src.item__int IS NULL)
  OR (src.item__tag = 'long' AND src.item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE TEMPORARY TABLE pipefold_out_split_int ENGINE = MergeTree ORDER BY () AS
SELECT src.id, src.user, src.item__int AS item
FROM src
WHERE src.item__tag = 'int' AND src.item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE TEMPORARY TABLE pipefold_out_split_long ENGINE = MergeTree ORDER BY () AS
SELECT src.id, src.user, src.item__long AS item
FROM src
WHERE src.item__tag = 'long' AND src.item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TEMPORARY TABLE pipefold_out_split_item_meta ENGINE = MergeTree ORDER BY () AS
SELECT
  src.id,
  src.user,
  CASE
    WHEN src.item__tag = 'int' AND src.item__int IS NOT NULL THEN 'int'
    WHEN src.item__tag = 'long' AND src.item__long IS NOT NULL THEN 'long'
    WHEN src.item__tag = 'itemMeta' THEN 'itemMeta'
  END AS item__tag,
  src."item__itemMeta__id" AS item__id,
  src."item__itemMeta__desc" AS item__desc
FROM src
WHERE src.item__tag = 'itemMeta';

CREATE TABLE IF NOT EXISTS out_split_int (id Nullable(Int64), user Nullable(String), item Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_split_long (id Nullable(Int64), user Nullable(String), item Nullable(Int64))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS "out_split_itemMeta" (
  id Nullable(Int64),
  user Nullable(String),
  item__tag Nullable(String),
  item__id Nullable(Int64),
  item__desc Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_split_int'.
CREATE TABLE pipefold_46b4ab4f_1_spare_out_split_int AS out_split_int;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_46b4ab4f_1_spare_out_split_int;
INSERT INTO pipefold_46b4ab4f_1_spare_out_split_int (id, user, item)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_split_int.id,
  pipefold_out_split_int.user,
  pipefold_out_split_int.item
FROM pipefold_out_split_int;
EXCHANGE TABLES pipefold_46b4ab4f_1_spare_out_split_int AND out_split_int;

-- Replace the rows of sink 'out_split_long'.
CREATE TABLE pipefold_46b4ab4f_1_spare_out_split_long AS out_split_long;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_46b4ab4f_1_spare_out_split_long;
INSERT INTO pipefold_46b4ab4f_1_spare_out_split_long (id, user, item)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_split_long.id,
  pipefold_out_split_long.user,
  pipefold_out_split_long.item
FROM pipefold_out_split_long;
EXCHANGE TABLES pipefold_46b4ab4f_1_spare_out_split_long AND out_split_long;

-- Replace the rows of sink 'out_split_itemMeta'.
CREATE TABLE pipefold_46b4ab4f_1_spare_out_split_itemmeta AS "out_split_itemMeta";
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_46b4ab4f_1_spare_out_split_itemmeta;
INSERT INTO pipefold_46b4ab4f_1_spare_out_split_itemmeta (id, user, item__tag, item__id, item__desc)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_split_item_meta.id,
  pipefold_out_split_item_meta.user,
  pipefold_out_split_item_meta.item__tag,
  pipefold_out_split_item_meta.item__id,
  pipefold_out_split_item_meta.item__desc
FROM pipefold_out_split_item_meta;
EXCHANGE TABLES pipefold_46b4ab4f_1_spare_out_split_itemmeta AND "out_split_itemMeta";

DROP TABLE IF EXISTS pipefold_46b4ab4f_1_spare_out_split_itemmeta;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_spare_out_split_long;
DROP TABLE IF EXISTS pipefold_46b4ab4f_1_spare_out_split_int;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_split_item_meta;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_split_long;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_split_int;

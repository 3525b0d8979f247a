-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF(CASE
    WHEN src.item__tag <> 'Item'
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || leftUTF8(src.item__tag, 200) || '"'
    WHEN src.either__tag NOT IN ('int', 'string')
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "' || leftUTF8(src.either__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
  END, '') || randomString(0), '!')) AS message
FROM src
WHERE src.item__tag <> 'Item'
  OR src.either__tag NOT IN ('int', 'string')
  OR src.either__tag IS NULL
  OR (src.either__tag = 'int' AND src.either__int IS NULL)
  OR (src.either__tag = 'string' AND src.either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    src.value,
    src.user,
    src."unit price",
    CASE WHEN src.item__tag = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN src.item__tag = 'Item' THEN src.item__id END AS item__id,
    CASE WHEN src.item__tag = 'Item' THEN src.item__end END AS item__end,
    CASE
      WHEN src.either__tag = 'int' AND src.either__int IS NOT NULL THEN 'int'
      WHEN src.either__tag = 'string' AND src.either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN src.either__tag = 'int' THEN src.either__int END AS either__int,
    CASE WHEN src.either__tag = 'string' THEN src.either__string END AS either__string,
    accurateCastOrNull(toInt64(src.value) * 2, 'Int32') AS new_value
  FROM src
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ' || toString(more_values.value) || ' and 2', '') || randomString(0), '!')) AS message
FROM more_values
WHERE more_values.new_value IS NULL AND more_values.value IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out ENGINE = MergeTree ORDER BY () AS
WITH more_values AS (
  SELECT
    src.value,
    src.user,
    src."unit price",
    CASE WHEN src.item__tag = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN src.item__tag = 'Item' THEN src.item__id END AS item__id,
    CASE WHEN src.item__tag = 'Item' THEN src.item__end END AS item__end,
    CASE
      WHEN src.either__tag = 'int' AND src.either__int IS NOT NULL THEN 'int'
      WHEN src.either__tag = 'string' AND src.either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN src.either__tag = 'int' THEN src.either__int END AS either__int,
    CASE WHEN src.either__tag = 'string' THEN src.either__string END AS either__string,
    accurateCastOrNull(toInt64(src.value) * 2, 'Int32') AS new_value
  FROM src
)
SELECT
  more_values.new_value AS value,
  upperUTF8(more_values.user) AS user,
  more_values."unit price",
  more_values.item__tag,
  more_values.item__id,
  more_values.item__end,
  more_values.either__tag,
  more_values.either__int,
  more_values.either__string,
  more_values.value AS old,
  CAST(more_values."unit price" < CAST('10.0' AS Nullable(Float64))
    AND more_values.item__end IS NOT NULL AS Nullable(Bool)) AS cheap,
  more_values.item__id AS item_id,
  more_values.item__tag AS same_item__tag,
  more_values.item__id AS same_item__id,
  more_values.item__end AS same_item__end,
  more_values.either__tag AS same_either__tag,
  more_values.either__int AS same_either__int,
  more_values.either__string AS same_either__string,
  CAST(more_values.item__tag IS NOT NULL AS Nullable(Bool)) AS has_item,
  'order' AS kind
FROM more_values;

-- Fail if a column of the table would round its values.
SELECT toInt32(parseDateTime('pipefold: ' || NULLIF('sink ''out'' has a column that would round its values; compile with --url, which tests each value', '') || randomString(0), '!'))
FROM (
  SELECT LOWER(name) AS column_name,
    multiIf(match(type, 'Float32'), -2, match(type, 'Float64'), -1, match(type, 'Date(32)?([)]|$)'), 0, toInt32(COALESCE(numeric_scale, datetime_precision))) AS digits
  FROM system.columns
  WHERE database = currentDatabase() AND table = 'out'
) kept
WHERE digits <> -1 AND column_name IN ('unit price');
CREATE TABLE IF NOT EXISTS out (
  value Nullable(Int32),
  user Nullable(String),
  "unit price" Nullable(Float64),
  item__tag Nullable(String),
  item__id Nullable(Int32),
  item__end Nullable(String),
  either__tag Nullable(String),
  either__int Nullable(Int32),
  either__string Nullable(String),
  old Nullable(Int32),
  cheap Nullable(Bool),
  item_id Nullable(Int32),
  same_item__tag Nullable(String),
  same_item__id Nullable(Int32),
  same_item__end Nullable(String),
  same_either__tag Nullable(String),
  same_either__int Nullable(Int32),
  same_either__string Nullable(String),
  has_item Nullable(Bool),
  kind Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out'.
CREATE TABLE pipefold_b0e4aff3_1_spare_out AS out;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_b0e4aff3_1_spare_out;
INSERT INTO pipefold_b0e4aff3_1_spare_out (
  value,
  user,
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
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out.value,
  pipefold_out.user,
  pipefold_out."unit price",
  pipefold_out.item__tag,
  pipefold_out.item__id,
  pipefold_out.item__end,
  pipefold_out.either__tag,
  pipefold_out.either__int,
  pipefold_out.either__string,
  pipefold_out.old,
  pipefold_out.cheap,
  pipefold_out.item_id,
  pipefold_out.same_item__tag,
  pipefold_out.same_item__id,
  pipefold_out.same_item__end,
  pipefold_out.same_either__tag,
  pipefold_out.same_either__int,
  pipefold_out.same_either__string,
  pipefold_out.has_item,
  pipefold_out.kind
FROM pipefold_out;
EXCHANGE TABLES pipefold_b0e4aff3_1_spare_out AND out;

DROP TABLE IF EXISTS pipefold_b0e4aff3_1_spare_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_out;

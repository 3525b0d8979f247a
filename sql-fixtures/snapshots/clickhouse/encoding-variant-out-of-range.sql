-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src_parts ENGINE = MergeTree ORDER BY () AS
WITH src_parts_1 AS (
  SELECT
    stored.item,
    arrayFirst(json -> isValidJSON(replaceRegexpAll(json,
      '("(?:[^"\\\\]|\\\\.)*")|(?:(0)|([1-9])[0-9]*)(?:[.][0-9]+)?(?:[eE][+-]?[0-9]+)?', '\\1\\2\\3 ')),
      [toNullable(replaceRegexpAll(IF(stored.item IS NULL, NULL,
      IF(match(toTypeName(stored.item), '^(Variant|Dynamic|Tuple|Array|Map)'), toJSONString(stored.item), toString(stored.item))), '^[ \t\r\n]+|[ \t\r\n]+$', ''))]) AS item_json
  FROM stored
),
src_parts_2 AS (
  SELECT
    src_parts_1.item,
    src_parts_1.item_json,
    transform(LEFT(src_parts_1.item_json, 1), ['{', '[', '"', 't', 'f', 'n'],
      ['object', 'array', 'string', 'boolean', 'boolean', 'null'], IF(src_parts_1.item_json IS NULL, NULL, 'number')) AS item_type
  FROM src_parts_1
),
src_parts_3 AS (
  SELECT
    src_parts_2.item,
    src_parts_2.item_json,
    src_parts_2.item_type,
    CASE WHEN src_parts_2.item_type = 'number' THEN src_parts_2.item_json END AS item_number,
    CASE
      WHEN src_parts_2.item_type = 'string' THEN JSONExtractString(src_parts_2.item_json)
    END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    src_parts_3.item,
    src_parts_3.item_json,
    src_parts_3.item_type,
    CAST(NULLIF(extract(CASE WHEN LENGTH(src_parts_3.item_number) <= 1000 AND match(src_parts_3.item_number, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$') THEN
      extract(src_parts_3.item_number, '^-?') || arrayMap(
        (digits, point) -> '0' || rightPad(digits, GREATEST(point, 0), '0')
          || '.' || repeat('0', GREATEST(-point, 0)) || SUBSTRING(digits, GREATEST(point, 0) + 1),
        [replaceRegexpAll(src_parts_3.item_number, '[eE].*|[^0-9]', '')],
        [LENGTH(extract(src_parts_3.item_number, '^[+-]?([0-9]{0,1000})')) + toInt32OrZero(extract(src_parts_3.item_number, '[eE]([+-]?0*[0-9]{1,3})$'))])[1]
    END, '^(-?0*[0-9]{0,19}(?:[.][0-9]{0,0}0*)?)$'), '') AS Nullable(Decimal(19, 0))) AS item_whole,
    src_parts_3.item_text
  FROM src_parts_3
),
src_parts_5 AS (
  SELECT
    src_parts_4.item,
    src_parts_4.item_json,
    src_parts_4.item_type,
    CASE
      WHEN src_parts_4.item_whole >= -2147483648 AND src_parts_4.item_whole <= 2147483647
        THEN CAST(src_parts_4.item_whole AS Nullable(Int32))
    END AS item__int,
    src_parts_4.item_text
  FROM src_parts_4
),
src_parts_6 AS (
  SELECT
    src_parts_5.item,
    src_parts_5.item_json,
    src_parts_5.item_type,
    src_parts_5.item__int,
    src_parts_5.item_text,
    CASE
      WHEN src_parts_5.item_text IS NOT NULL THEN 'string'
      WHEN src_parts_5.item__int IS NOT NULL THEN 'int'
    END AS item__tag
  FROM src_parts_5
)
SELECT
  IF(src_parts_6.item IS NULL, NULL,
    IF(match(toTypeName(src_parts_6.item), '^(Variant|Dynamic|Tuple|Array|Map)'), toJSONString(src_parts_6.item), toString(src_parts_6.item))) AS item,
  src_parts_6.item__int,
  src_parts_6.item_text,
  src_parts_6.item__tag,
  CASE
    WHEN (src_parts_6.item IS NOT NULL AND src_parts_6.item_json IS NULL)
      OR (src_parts_6.item_type <> 'null' AND src_parts_6.item__tag IS NULL) THEN 1
    ELSE 0
  END AS item_rejected
FROM src_parts_6;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('source ''src'' has a null in field ''item'', which is declared not null', '') || randomString(0), '!')) AS message
FROM pipefold_src_parts
WHERE pipefold_src_parts.item_rejected = 0 AND pipefold_src_parts.item__tag IS NULL;

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good ENGINE = MergeTree ORDER BY () AS
SELECT
  pipefold_src_parts.item__tag,
  CASE WHEN pipefold_src_parts.item__tag = 'int' THEN pipefold_src_parts.item__int END AS item__int,
  CASE WHEN pipefold_src_parts.item__tag = 'string' THEN pipefold_src_parts.item_text END AS item__string
FROM pipefold_src_parts
WHERE pipefold_src_parts.item_rejected = 0;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad ENGINE = MergeTree ORDER BY () AS
SELECT pipefold_src_parts.item
FROM pipefold_src_parts
WHERE pipefold_src_parts.item_rejected = 1;

CREATE TABLE IF NOT EXISTS good (
  item__tag Nullable(String),
  item__int Nullable(Int32),
  item__string Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS bad (item Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'good'.
CREATE TABLE pipefold_3eb9713c_1_spare_good AS good;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_3eb9713c_1_spare_good;
INSERT INTO pipefold_3eb9713c_1_spare_good (item__tag, item__int, item__string)
SETTINGS insert_null_as_default = 0
SELECT pipefold_good.item__tag, pipefold_good.item__int, pipefold_good.item__string
FROM pipefold_good;
EXCHANGE TABLES pipefold_3eb9713c_1_spare_good AND good;

-- Replace the rows of sink 'bad'.
CREATE TABLE pipefold_3eb9713c_1_spare_bad AS bad;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_3eb9713c_1_spare_bad;
INSERT INTO pipefold_3eb9713c_1_spare_bad (item)
SETTINGS insert_null_as_default = 0
SELECT pipefold_bad.item
FROM pipefold_bad;
EXCHANGE TABLES pipefold_3eb9713c_1_spare_bad AND bad;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_spare_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_spare_good;
DROP TEMPORARY TABLE IF EXISTS pipefold_bad;
DROP TEMPORARY TABLE IF EXISTS pipefold_good;
DROP TEMPORARY TABLE IF EXISTS pipefold_src_parts;

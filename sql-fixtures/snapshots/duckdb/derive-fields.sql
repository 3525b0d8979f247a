-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(ERROR('pipefold: ' || CASE
    WHEN ENCODE(item__tag) <> ENCODE('Item')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || LEFT(item__tag, 200) || '"'
    WHEN ENCODE(either__tag) NOT IN (ENCODE('int'), ENCODE('string'))
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "' || LEFT(either__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
  END) AS INTEGER) AS message
FROM src
WHERE CASE
    WHEN ENCODE(either__tag) = ENCODE('int') THEN either__int IS NULL
    WHEN ENCODE(either__tag) = ENCODE('string') THEN either__string IS NULL
    ELSE ENCODE(either__tag) IS NOT NULL
  END
  OR ENCODE(item__tag) <> ENCODE('Item')
  OR either__tag IS NULL;

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    value,
    user,
    "unit price",
    CASE WHEN ENCODE(item__tag) = ENCODE('Item') THEN 'Item' END AS item__tag,
    CASE WHEN ENCODE(item__tag) = ENCODE('Item') THEN item__id END AS item__id,
    CASE WHEN ENCODE(item__tag) = ENCODE('Item') THEN item__end END AS item__end,
    CASE
      WHEN ENCODE(either__tag) = ENCODE('int') AND either__int IS NOT NULL THEN 'int'
      WHEN ENCODE(either__tag) = ENCODE('string') AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN ENCODE(either__tag) = ENCODE('int') THEN either__int END AS either__int,
    CASE WHEN ENCODE(either__tag) = ENCODE('string') THEN either__string END AS either__string,
    TRY_CAST(CAST(value AS BIGINT) * 2 AS INTEGER) AS new_value
  FROM src
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ' || CAST(value AS VARCHAR) || ' and 2') AS INTEGER) AS message
FROM more_values
WHERE new_value IS NULL AND value IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH more_values AS (
  SELECT
    value,
    user,
    "unit price",
    CASE WHEN ENCODE(item__tag) = ENCODE('Item') THEN 'Item' END AS item__tag,
    CASE WHEN ENCODE(item__tag) = ENCODE('Item') THEN item__id END AS item__id,
    CASE WHEN ENCODE(item__tag) = ENCODE('Item') THEN item__end END AS item__end,
    CASE
      WHEN ENCODE(either__tag) = ENCODE('int') AND either__int IS NOT NULL THEN 'int'
      WHEN ENCODE(either__tag) = ENCODE('string') AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN ENCODE(either__tag) = ENCODE('int') THEN either__int END AS either__int,
    CASE WHEN ENCODE(either__tag) = ENCODE('string') THEN either__string END AS either__string,
    TRY_CAST(CAST(value AS BIGINT) * 2 AS INTEGER) AS new_value
  FROM src
)
SELECT
  new_value AS value,
  CASE WHEN REGEXP_MATCHES(user, '[ŉǰևẖ-ẚὐὒὔὖᾀ-ᾯᾲ-ᾴᾶ-ᾷᾼῂ-ῄῆ-ῇῌῒ-ΐῖ-ῗῢ-ῤῦ-ῧῲ-ῴῶ-ῷῼﬀ-ﬆﬓ-ﬗ]')
    THEN ERROR('pipefold: ' || 'stage ''more'' cannot compute field ''user'': ' || LEFT(user, 200))
    ELSE UPPER(REPLACE(REPLACE(REPLACE(user COLLATE C, 'ß', 'SS'), 'ΐ', 'Ϊ́'), 'ΰ', 'Ϋ́'))
  END AS user,
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  value AS old,
  "unit price" < CAST('10.0' AS DOUBLE) AND item__end IS NOT NULL AS cheap,
  item__id AS item_id,
  item__tag AS same_item__tag,
  item__id AS same_item__id,
  item__end AS same_item__end,
  either__tag AS same_either__tag,
  either__int AS same_either__int,
  either__string AS same_either__string,
  item__tag IS NOT NULL AS has_item,
  'order' AS kind
FROM more_values;

-- Fail if a column of the table would round its values.
SELECT CAST(ERROR('pipefold: ' || 'sink ''out'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'FLOAT' THEN -2 WHEN 'DOUBLE' THEN -1 WHEN 'DATE' THEN 0 WHEN 'TIMESTAMP_S' THEN 0 WHEN 'TIMESTAMP_MS' THEN 3 ELSE numeric_scale END AS digits
  FROM duckdb_columns()
  WHERE schema_name = CURRENT_SCHEMA AND LOWER(table_name) = LOWER('out')
) kept
WHERE digits <> -1 AND column_name IN ('unit price');
CREATE TABLE IF NOT EXISTS out (
  value INTEGER,
  user VARCHAR,
  "unit price" DOUBLE,
  item__tag VARCHAR,
  item__id INTEGER,
  item__end VARCHAR,
  either__tag VARCHAR,
  either__int INTEGER,
  either__string VARCHAR,
  old INTEGER,
  cheap BOOLEAN,
  item_id INTEGER,
  same_item__tag VARCHAR,
  same_item__id INTEGER,
  same_item__end VARCHAR,
  same_either__tag VARCHAR,
  same_either__int INTEGER,
  same_either__string VARCHAR,
  has_item BOOLEAN,
  kind VARCHAR
);

-- Delete the old rows of sink 'out'.
DELETE FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (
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
SELECT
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
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out;

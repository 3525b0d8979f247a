-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(FAIL('pipefold: ' || CASE
    WHEN item__tag <> 'Item'
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || SUBSTR(item__tag, 1, 200) || '"'
    WHEN either__tag NOT IN ('int', 'string')
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "' || SUBSTR(either__tag, 1, 200) || '"'
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
  END) AS INTEGER) AS message
FROM src
WHERE item__tag <> 'Item'
  OR either__tag NOT IN ('int', 'string')
  OR either__tag IS NULL
  OR (either__tag = 'int' AND either__int IS NULL)
  OR (either__tag = 'string' AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    value,
    user,
    "unit price",
    CASE WHEN item__tag = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN item__tag = 'Item' THEN item__id END AS item__id,
    CASE WHEN item__tag = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN either__tag = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN either__tag = 'string' AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN either__tag = 'int' THEN either__int END AS either__int,
    CASE WHEN either__tag = 'string' THEN either__string END AS either__string,
    TRY(CAST(value AS INTEGER) * 2) AS new_value
  FROM src
)
SELECT
  CAST(FAIL('pipefold: ' || 'stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ' || CAST(value AS VARCHAR) || ' and 2') AS INTEGER) AS message
FROM more_values
WHERE new_value IS NULL AND value IS NOT NULL;

DROP TABLE IF EXISTS pipefold_b0e4aff3_1_work_out;

-- Compute the rows of sink 'out'.
CREATE TABLE pipefold_b0e4aff3_1_work_out AS
WITH more_values AS (
  SELECT
    value,
    user,
    "unit price",
    CASE WHEN item__tag = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN item__tag = 'Item' THEN item__id END AS item__id,
    CASE WHEN item__tag = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN either__tag = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN either__tag = 'string' AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN either__tag = 'int' THEN either__int END AS either__int,
    CASE WHEN either__tag = 'string' THEN either__string END AS either__string,
    TRY(CAST(value AS INTEGER) * 2) AS new_value
  FROM src
)
SELECT
  new_value AS value,
  CASE WHEN REGEXP_LIKE(user, '[ŉǰևẖ-ẚὐὒὔὖᾀ-ᾯᾲ-ᾴᾶ-ᾷᾼῂ-ῄῆ-ῇῌῒ-ΐῖ-ῗῢ-ῤῦ-ῧῲ-ῴῶ-ῷῼﬀ-ﬆﬓ-ﬗ]')
    THEN CAST(CAST(FAIL('pipefold: ' || 'stage ''more'' cannot compute field ''user'': ' || SUBSTR(user, 1, 200)) AS INTEGER) AS VARCHAR)
    ELSE UPPER(REPLACE(REPLACE(REPLACE(user, 'ß', 'SS'), 'ΐ', 'Ϊ́'), 'ΰ', 'Ϋ́'))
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
CREATE TABLE pipefold_b0e4aff3_1_new_out (LIKE out INCLUDING PROPERTIES);

-- Add the rows of sink 'out'.
INSERT INTO pipefold_b0e4aff3_1_new_out (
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
FROM pipefold_b0e4aff3_1_work_out;

ALTER TABLE out RENAME TO pipefold_b0e4aff3_1_old_out;
ALTER TABLE pipefold_b0e4aff3_1_new_out RENAME TO out;

DROP TABLE IF EXISTS pipefold_b0e4aff3_1_old_out;
DROP TABLE IF EXISTS pipefold_b0e4aff3_1_new_out;
DROP TABLE IF EXISTS pipefold_b0e4aff3_1_work_out;

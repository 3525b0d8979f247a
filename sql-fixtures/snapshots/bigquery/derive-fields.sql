-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  ERROR('pipefold: ' || CASE
    WHEN COLLATE(item__tag, '') <> 'Item'
      THEN ('source \'src\' has a value in field \'item\' that fits no declared branch: its tag is "') || LEFT(item__tag, 200) || '"'
    WHEN COLLATE(either__tag, '') NOT IN ('int', 'string')
      THEN ('source \'src\' has a value in field \'either\' that fits no declared branch: its tag is "') || LEFT(either__tag, 200) || '"'
    ELSE 'source \'src\' has a null in field \'either\', which is declared not null'
  END) AS message
FROM src
WHERE COLLATE(item__tag, '') <> 'Item'
  OR COLLATE(either__tag, '') NOT IN ('int', 'string')
  OR either__tag IS NULL
  OR (COLLATE(either__tag, '') = 'int' AND either__int IS NULL)
  OR (COLLATE(either__tag, '') = 'string' AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    `value`,
    user,
    `unit price`,
    CASE WHEN COLLATE(item__tag, '') = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN COLLATE(item__tag, '') = 'Item' THEN item__id END AS item__id,
    CASE WHEN COLLATE(item__tag, '') = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN COLLATE(either__tag, '') = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN COLLATE(either__tag, '') = 'string' AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN COLLATE(either__tag, '') = 'int' THEN either__int END AS either__int,
    CASE WHEN COLLATE(either__tag, '') = 'string' THEN either__string END AS either__string,
    CASE WHEN `value` * 2 BETWEEN -2147483648 AND 2147483647 THEN `value` * 2 END AS new_value
  FROM src
)
SELECT
  ERROR('pipefold: ' || ('stage \'more\' cannot compute field \'value\': value * 2 overflows int, given ') || IF(`value` IS NULL, NULL, FORMAT('%t', `value`)) || ' and 2') AS message
FROM more_values
WHERE new_value IS NULL AND `value` IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE TEMP TABLE pipefold_out AS
WITH more_values AS (
  SELECT
    `value`,
    user,
    `unit price`,
    CASE WHEN COLLATE(item__tag, '') = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN COLLATE(item__tag, '') = 'Item' THEN item__id END AS item__id,
    CASE WHEN COLLATE(item__tag, '') = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN COLLATE(either__tag, '') = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN COLLATE(either__tag, '') = 'string' AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN COLLATE(either__tag, '') = 'int' THEN either__int END AS either__int,
    CASE WHEN COLLATE(either__tag, '') = 'string' THEN either__string END AS either__string,
    CASE WHEN `value` * 2 BETWEEN -2147483648 AND 2147483647 THEN `value` * 2 END AS new_value
  FROM src
)
SELECT
  new_value AS `value`,
  UPPER(user) AS user,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  `value` AS old,
  `unit price` < CAST('10.0' AS FLOAT64) AND item__end IS NOT NULL AS cheap,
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

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out (
  `value` INT64,
  user STRING,
  `unit price` FLOAT64,
  item__tag STRING,
  item__id INT64,
  item__end STRING,
  either__tag STRING,
  either__int INT64,
  either__string STRING,
  old INT64,
  cheap BOOL,
  item_id INT64,
  same_item__tag STRING,
  same_item__id INT64,
  same_item__end STRING,
  same_either__tag STRING,
  same_either__int INT64,
  same_either__string STRING,
  has_item BOOL,
  kind STRING
);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out'.
DELETE FROM out WHERE TRUE;

-- Add the rows of sink 'out'.
INSERT INTO out (
  `value`,
  user,
  `unit price`,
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
  `value`,
  user,
  `unit price`,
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

DROP TABLE IF EXISTS _SESSION.pipefold_out;

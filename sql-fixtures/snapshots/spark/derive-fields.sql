-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(RAISE_ERROR('pipefold: ' || CASE
    WHEN item__tag COLLATE UTF8_BINARY <> 'Item'
      THEN ('source \'src\' has a value in field \'item\' that fits no declared branch: its tag is "') || LEFT(item__tag COLLATE UTF8_BINARY, 200) || '"'
    WHEN either__tag COLLATE UTF8_BINARY NOT IN ('int', 'string')
      THEN ('source \'src\' has a value in field \'either\' that fits no declared branch: its tag is "') || LEFT(either__tag COLLATE UTF8_BINARY, 200) || '"'
    ELSE 'source \'src\' has a null in field \'either\', which is declared not null'
  END) AS INT) AS message
FROM src
WHERE item__tag COLLATE UTF8_BINARY <> 'Item'
  OR either__tag COLLATE UTF8_BINARY NOT IN ('int', 'string')
  OR either__tag IS NULL
  OR (either__tag COLLATE UTF8_BINARY = 'int' AND either__int IS NULL)
  OR (either__tag COLLATE UTF8_BINARY = 'string' AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    value,
    `user`,
    `unit price`,
    CASE WHEN item__tag COLLATE UTF8_BINARY = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN item__tag COLLATE UTF8_BINARY = 'Item' THEN item__id END AS item__id,
    CASE WHEN item__tag COLLATE UTF8_BINARY = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN either__tag COLLATE UTF8_BINARY = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN either__tag COLLATE UTF8_BINARY = 'string' AND either__string IS NOT NULL
        THEN 'string'
    END AS either__tag,
    CASE WHEN either__tag COLLATE UTF8_BINARY = 'int' THEN either__int END AS either__int,
    CASE WHEN either__tag COLLATE UTF8_BINARY = 'string' THEN either__string END AS either__string,
    TRY_MULTIPLY(CAST(value AS INT), 2) AS new_value
  FROM src
)
SELECT
  CAST(RAISE_ERROR('pipefold: ' || ('stage \'more\' cannot compute field \'value\': value * 2 overflows int, given ') || CAST(value AS STRING) || ' and 2') AS INT) AS message
FROM more_values
WHERE new_value IS NULL AND value IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE TABLE IDENTIFIER('pipefold_out' || pipefold_run) AS
WITH more_values AS (
  SELECT
    value,
    `user`,
    `unit price`,
    CASE WHEN item__tag COLLATE UTF8_BINARY = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN item__tag COLLATE UTF8_BINARY = 'Item' THEN item__id END AS item__id,
    CASE WHEN item__tag COLLATE UTF8_BINARY = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN either__tag COLLATE UTF8_BINARY = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN either__tag COLLATE UTF8_BINARY = 'string' AND either__string IS NOT NULL
        THEN 'string'
    END AS either__tag,
    CASE WHEN either__tag COLLATE UTF8_BINARY = 'int' THEN either__int END AS either__int,
    CASE WHEN either__tag COLLATE UTF8_BINARY = 'string' THEN either__string END AS either__string,
    TRY_MULTIPLY(CAST(value AS INT), 2) AS new_value
  FROM src
)
SELECT
  new_value AS value,
  UPPER(`user` COLLATE UTF8_BINARY) AS `user`,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  value AS old,
  `unit price` < CAST('10.0' AS DOUBLE) AND item__end IS NOT NULL AS cheap,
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
CREATE OR REPLACE TEMPORARY VIEW pipefold_out AS SELECT * FROM IDENTIFIER('pipefold_out' || pipefold_run);

CREATE TABLE IF NOT EXISTS out (
  value INT,
  `user` STRING,
  `unit price` DOUBLE,
  item__tag STRING,
  item__id INT,
  item__end STRING,
  either__tag STRING,
  either__int INT,
  either__string STRING,
  old INT,
  cheap BOOLEAN,
  item_id INT,
  same_item__tag STRING,
  same_item__id INT,
  same_item__end STRING,
  same_either__tag STRING,
  same_either__int INT,
  same_either__string STRING,
  has_item BOOLEAN,
  kind STRING
);

-- Replace the rows of sink 'out'.
INSERT OVERWRITE out (
  value,
  `user`,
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
  value,
  `user`,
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

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out' || pipefold_run);

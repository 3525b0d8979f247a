-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(RAISE_ERROR('pipefold: ' || CASE
    WHEN item__tag COLLATE UTF8_BINARY NOT IN ('int', 'long', 'itemMeta')
      THEN ('source \'src\' has a value in field \'item\' that fits no declared branch: its tag is "') || LEFT(item__tag COLLATE UTF8_BINARY, 200) || '"'
    ELSE 'source \'src\' has a null in field \'item\', which is declared not null'
  END) AS INT) AS message
FROM src
WHERE item__tag COLLATE UTF8_BINARY NOT IN ('int', 'long', 'itemMeta')
  OR item__tag IS NULL
  OR (item__tag COLLATE UTF8_BINARY = 'int' AND item__int IS NULL)
  OR (item__tag COLLATE UTF8_BINARY = 'long' AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE TABLE IDENTIFIER('pipefold_out_split_int' || pipefold_run) AS
SELECT id, `user`, item__int AS item
FROM src
WHERE item__tag COLLATE UTF8_BINARY = 'int' AND item__int IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_split_int AS SELECT * FROM IDENTIFIER('pipefold_out_split_int' || pipefold_run);

-- Compute the rows of sink 'out_split_long'.
CREATE TABLE IDENTIFIER('pipefold_out_split_long' || pipefold_run) AS
SELECT id, `user`, item__long AS item
FROM src
WHERE item__tag COLLATE UTF8_BINARY = 'long' AND item__long IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_split_long AS SELECT * FROM IDENTIFIER('pipefold_out_split_long' || pipefold_run);

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TABLE IDENTIFIER('pipefold_out_split_item_meta' || pipefold_run) AS
SELECT
  id,
  `user`,
  CASE
    WHEN item__tag COLLATE UTF8_BINARY = 'int' AND item__int IS NOT NULL THEN 'int'
    WHEN item__tag COLLATE UTF8_BINARY = 'long' AND item__long IS NOT NULL THEN 'long'
    WHEN item__tag COLLATE UTF8_BINARY = 'itemMeta' THEN 'itemMeta'
  END AS item__tag,
  `item__itemMeta__id` AS item__id,
  `item__itemMeta__desc` AS item__desc
FROM src
WHERE item__tag COLLATE UTF8_BINARY = 'itemMeta';
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_split_item_meta AS SELECT * FROM IDENTIFIER('pipefold_out_split_item_meta' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, `user` STRING, item INT);

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, `user` STRING, item BIGINT);

CREATE TABLE IF NOT EXISTS `out_split_itemMeta` (
  id BIGINT,
  `user` STRING,
  item__tag STRING,
  item__id BIGINT,
  item__desc STRING
);

-- Replace the rows of sink 'out_split_int'.
INSERT OVERWRITE out_split_int (id, `user`, item)
SELECT id, `user`, item
FROM pipefold_out_split_int;

-- Replace the rows of sink 'out_split_long'.
INSERT OVERWRITE out_split_long (id, `user`, item)
SELECT id, `user`, item
FROM pipefold_out_split_long;

-- Replace the rows of sink 'out_split_itemMeta'.
INSERT OVERWRITE `out_split_itemMeta` (id, `user`, item__tag, item__id, item__desc)
SELECT id, `user`, item__tag, item__id, item__desc
FROM pipefold_out_split_item_meta;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_split_item_meta' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_split_long' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_split_int' || pipefold_run);

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  ERROR('pipefold: ' || CASE
    WHEN COLLATE(item__tag, '') NOT IN ('int', 'long', 'itemMeta')
      THEN ('source \'src\' has a value in field \'item\' that fits no declared branch: its tag is "') || LEFT(item__tag, 200) || '"'
    ELSE 'source \'src\' has a null in field \'item\', which is declared not null'
  END) AS message
FROM src
WHERE COLLATE(item__tag, '') NOT IN ('int', 'long', 'itemMeta')
  OR item__tag IS NULL
  OR (COLLATE(item__tag, '') = 'int' AND item__int IS NULL)
  OR (COLLATE(item__tag, '') = 'long' AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE TEMP TABLE pipefold_out_split_int AS
SELECT id, user, item__int AS item
FROM src
WHERE COLLATE(item__tag, '') = 'int' AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE TEMP TABLE pipefold_out_split_long AS
SELECT id, user, item__long AS item
FROM src
WHERE COLLATE(item__tag, '') = 'long' AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TEMP TABLE pipefold_out_split_item_meta AS
SELECT
  id,
  user,
  CASE
    WHEN COLLATE(item__tag, '') = 'int' AND item__int IS NOT NULL THEN 'int'
    WHEN COLLATE(item__tag, '') = 'long' AND item__long IS NOT NULL THEN 'long'
    WHEN COLLATE(item__tag, '') = 'itemMeta' THEN 'itemMeta'
  END AS item__tag,
  `item__itemMeta__id` AS item__id,
  `item__itemMeta__desc` AS item__desc
FROM src
WHERE COLLATE(item__tag, '') = 'itemMeta';

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_split_int (id INT64, user STRING, item INT64);

CREATE TABLE IF NOT EXISTS out_split_long (id INT64, user STRING, item INT64);

CREATE TABLE IF NOT EXISTS `out_split_itemMeta` (
  id INT64,
  user STRING,
  item__tag STRING,
  item__id INT64,
  item__desc STRING
);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM `out_split_itemMeta` WHERE TRUE;

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long WHERE TRUE;

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int WHERE TRUE;

-- Add the rows of sink 'out_split_int'.
INSERT INTO out_split_int (id, user, item)
SELECT id, user, item
FROM pipefold_out_split_int;

-- Add the rows of sink 'out_split_long'.
INSERT INTO out_split_long (id, user, item)
SELECT id, user, item
FROM pipefold_out_split_long;

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO `out_split_itemMeta` (id, user, item__tag, item__id, item__desc)
SELECT id, user, item__tag, item__id, item__desc
FROM pipefold_out_split_item_meta;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_split_item_meta;
DROP TABLE IF EXISTS _SESSION.pipefold_out_split_long;
DROP TABLE IF EXISTS _SESSION.pipefold_out_split_int;

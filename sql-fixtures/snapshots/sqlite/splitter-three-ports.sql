-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  json_extract(random(), 'pipefold: ' || CASE
    WHEN item__tag COLLATE BINARY NOT IN ('int', 'long', 'itemMeta')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || substr(item__tag, 1, 200) || '"'
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
  END) AS message
FROM (
  SELECT
    CASE WHEN typeof(item__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__tag'' that is no string: ' || substr(quote(item__tag), 1, 200))
      ELSE item__tag
    END AS item__tag,
    CASE WHEN typeof(item__int) NOT IN ('integer', 'null') OR item__int NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__int'' that is no int: ' || substr(quote(item__int), 1, 200))
      ELSE item__int
    END AS item__int,
    CASE WHEN typeof(item__long) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__long'' that is no long: ' || substr(quote(item__long), 1, 200))
      ELSE item__long
    END AS item__long
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE item__tag COLLATE BINARY NOT IN ('int', 'long', 'itemMeta')
  OR item__tag IS NULL
  OR (item__tag COLLATE BINARY = 'int' AND item__int IS NULL)
  OR (item__tag COLLATE BINARY = 'long' AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE TEMPORARY TABLE pipefold_out_split_int AS
SELECT id, user, item__int AS item
FROM (
  SELECT
    CASE WHEN typeof(id) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no long: ' || substr(quote(id), 1, 200))
      ELSE id
    END AS id,
    CASE WHEN typeof(user) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''user'' that is no string: ' || substr(quote(user), 1, 200))
      ELSE user
    END AS user,
    CASE WHEN typeof(item__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__tag'' that is no string: ' || substr(quote(item__tag), 1, 200))
      ELSE item__tag
    END AS item__tag,
    CASE WHEN typeof(item__int) NOT IN ('integer', 'null') OR item__int NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__int'' that is no int: ' || substr(quote(item__int), 1, 200))
      ELSE item__int
    END AS item__int
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE item__tag COLLATE BINARY = 'int' AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE TEMPORARY TABLE pipefold_out_split_long AS
SELECT id, user, item__long AS item
FROM (
  SELECT
    CASE WHEN typeof(id) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no long: ' || substr(quote(id), 1, 200))
      ELSE id
    END AS id,
    CASE WHEN typeof(user) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''user'' that is no string: ' || substr(quote(user), 1, 200))
      ELSE user
    END AS user,
    CASE WHEN typeof(item__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__tag'' that is no string: ' || substr(quote(item__tag), 1, 200))
      ELSE item__tag
    END AS item__tag,
    CASE WHEN typeof(item__long) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__long'' that is no long: ' || substr(quote(item__long), 1, 200))
      ELSE item__long
    END AS item__long
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE item__tag COLLATE BINARY = 'long' AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE TEMPORARY TABLE pipefold_out_split_item_meta AS
SELECT
  id,
  user,
  CASE
    WHEN item__tag COLLATE BINARY = 'int' AND item__int IS NOT NULL THEN 'int'
    WHEN item__tag COLLATE BINARY = 'long' AND item__long IS NOT NULL THEN 'long'
    WHEN item__tag COLLATE BINARY = 'itemMeta' THEN 'itemMeta'
  END AS item__tag,
  `item__itemMeta__id` AS item__id,
  `item__itemMeta__desc` AS item__desc
FROM (
  SELECT
    CASE WHEN typeof(id) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no long: ' || substr(quote(id), 1, 200))
      ELSE id
    END AS id,
    CASE WHEN typeof(user) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''user'' that is no string: ' || substr(quote(user), 1, 200))
      ELSE user
    END AS user,
    CASE WHEN typeof(item__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__tag'' that is no string: ' || substr(quote(item__tag), 1, 200))
      ELSE item__tag
    END AS item__tag,
    CASE WHEN typeof(item__int) NOT IN ('integer', 'null') OR item__int NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__int'' that is no int: ' || substr(quote(item__int), 1, 200))
      ELSE item__int
    END AS item__int,
    CASE WHEN typeof(item__long) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__long'' that is no long: ' || substr(quote(item__long), 1, 200))
      ELSE item__long
    END AS item__long,
    CASE WHEN typeof(`item__itemMeta__id`) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__itemMeta__id'' that is no long: ' || substr(quote(`item__itemMeta__id`), 1, 200))
      ELSE `item__itemMeta__id`
    END AS `item__itemMeta__id`,
    CASE WHEN typeof(`item__itemMeta__desc`) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__itemMeta__desc'' that is no string: ' || substr(quote(`item__itemMeta__desc`), 1, 200))
      ELSE `item__itemMeta__desc`
    END AS `item__itemMeta__desc`
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE item__tag COLLATE BINARY = 'itemMeta';

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_split_int', 'out_split_long', 'out_split_itemMeta')
  AND child.name COLLATE NOCASE NOT IN ('out_split_int', 'out_split_long', 'out_split_itemMeta');

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, user TEXT, item INT4);

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, user TEXT, item BIGINT);

CREATE TABLE IF NOT EXISTS `out_split_itemMeta` (
  id BIGINT,
  user TEXT,
  item__tag TEXT,
  item__id BIGINT,
  item__desc TEXT
);

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM `out_split_itemMeta`;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_split_itemMeta'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM `out_split_itemMeta`;

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_split_long'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_split_long;

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_split_int'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_split_int;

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

DROP TABLE IF EXISTS temp.pipefold_out_split_item_meta;
DROP TABLE IF EXISTS temp.pipefold_out_split_long;
DROP TABLE IF EXISTS temp.pipefold_out_split_int;

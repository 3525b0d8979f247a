-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_split_long.
MERGE INTO pipefold_locks KEY (id) VALUES (750431855528621481, RANDOM_UUID());

-- Keep other runs off out_split_int.
MERGE INTO pipefold_locks KEY (id) VALUES (4728011885205600061, RANDOM_UUID());

-- Keep other runs off out_split_itemmeta.
MERGE INTO pipefold_locks KEY (id) VALUES (4825756052692217310, RANDOM_UUID());

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || CASE
    WHEN STRINGTOUTF8(item__tag) NOT IN (STRINGTOUTF8('int'), STRINGTOUTF8('long'), STRINGTOUTF8('itemMeta'))
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || LEFT(item__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
  END) AS INTEGER) AS message
FROM src
WHERE STRINGTOUTF8(item__tag) NOT IN (STRINGTOUTF8('int'), STRINGTOUTF8('long'), STRINGTOUTF8('itemMeta'))
  OR item__tag IS NULL
  OR (STRINGTOUTF8(item__tag) = STRINGTOUTF8('int') AND item__int IS NULL)
  OR (STRINGTOUTF8(item__tag) = STRINGTOUTF8('long') AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_split_int TRANSACTIONAL AS
SELECT id, "USER", item__int AS item
FROM src
WHERE STRINGTOUTF8(item__tag) = STRINGTOUTF8('int') AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_split_long TRANSACTIONAL AS
SELECT id, "USER", item__long AS item
FROM src
WHERE STRINGTOUTF8(item__tag) = STRINGTOUTF8('long') AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_split_item_meta TRANSACTIONAL AS
SELECT
  id,
  "USER",
  CASE
    WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('int') AND item__int IS NOT NULL THEN 'int'
    WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('long') AND item__long IS NOT NULL
      THEN 'long'
    WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('itemMeta') THEN 'itemMeta'
  END AS item__tag,
  "item__itemMeta__id" AS item__id,
  "item__itemMeta__desc" AS item__desc
FROM src
WHERE STRINGTOUTF8(item__tag) = STRINGTOUTF8('itemMeta');

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_SPLIT_INT'),
    (CURRENT_SCHEMA, 'OUT_SPLIT_LONG'),
    (CURRENT_SCHEMA, 'out_split_itemMeta'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_SPLIT_INT'),
    (CURRENT_SCHEMA, 'OUT_SPLIT_LONG'),
    (CURRENT_SCHEMA, 'out_split_itemMeta'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_split_int (id BIGINT, "USER" VARCHAR, item INTEGER);

CREATE TABLE IF NOT EXISTS out_split_long (id BIGINT, "USER" VARCHAR, item BIGINT);

CREATE TABLE IF NOT EXISTS "out_split_itemMeta" (
  id BIGINT,
  "USER" VARCHAR,
  item__tag VARCHAR,
  item__id BIGINT,
  item__desc VARCHAR
);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_split_long.
MERGE INTO pipefold_locks KEY (id) VALUES (750431855528621481, RANDOM_UUID());

-- Keep other runs off out_split_int.
MERGE INTO pipefold_locks KEY (id) VALUES (4728011885205600061, RANDOM_UUID());

-- Keep other runs off out_split_itemmeta.
MERGE INTO pipefold_locks KEY (id) VALUES (4825756052692217310, RANDOM_UUID());

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM "out_split_itemMeta";
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_split_itemMeta'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM "out_split_itemMeta";

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_split_long'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_split_long;

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_split_int'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_split_int;

-- Add the rows of sink 'out_split_int'.
INSERT INTO out_split_int (id, "USER", item)
SELECT id, "USER", item
FROM pipefold_out_split_int;

-- Add the rows of sink 'out_split_long'.
INSERT INTO out_split_long (id, "USER", item)
SELECT id, "USER", item
FROM pipefold_out_split_long;

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO "out_split_itemMeta" (id, "USER", item__tag, item__id, item__desc)
SELECT id, "USER", item__tag, item__id, item__desc
FROM pipefold_out_split_item_meta;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_split_item_meta;
DROP TABLE IF EXISTS pipefold_out_split_long;
DROP TABLE IF EXISTS pipefold_out_split_int;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off good.
MERGE INTO pipefold_locks KEY (id) VALUES (1700738374863275184, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Compute the rows of source 'src'.
CREATE LOCAL TEMPORARY TABLE pipefold_src_parts TRANSACTIONAL AS
WITH pf_src_parts_1 AS (
  SELECT
    item,
    CASE WHEN CAST(item AS VARCHAR) IS JSON THEN CAST(CAST(item AS VARCHAR) FORMAT JSON AS VARCHAR) END AS item_json
  FROM stored
),
pf_src_parts_2 AS (
  SELECT
    item,
    item_json,
    CASE ASCII(item_json)
      WHEN ASCII('{') THEN 'object' WHEN ASCII('[') THEN 'array' WHEN ASCII('"') THEN 'string'
      WHEN ASCII('t') THEN 'boolean' WHEN ASCII('f') THEN 'boolean' WHEN ASCII('n') THEN 'null'
      WHEN ASCII(item_json) THEN 'number'
    END AS item_type
  FROM pf_src_parts_1
),
pf_src_parts_3 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN item_type = 'number' THEN item_json END AS item_number,
    CASE
      WHEN item_type = 'string'
        THEN STRINGDECODE(SUBSTRING(item_json, 2, LENGTH(item_json) - 2))
    END AS item_text
  FROM pf_src_parts_2
),
pf_src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN LENGTH(item_number) <= 1000 AND item_number REGEXP '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\z' THEN
      CASE WHEN ABS(CAST(item_number AS DECFLOAT)) < 10000000000000000000 AND CAST(item_number AS DECFLOAT) = TRUNC(CAST(item_number AS DECFLOAT), 0)
        THEN CAST(CAST(item_number AS DECFLOAT) AS NUMERIC(19, 0))
      END
    END AS item_whole,
    item_text
  FROM pf_src_parts_3
),
pf_src_parts_5 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE
      WHEN item_whole >= -2147483648 AND item_whole <= 2147483647
        THEN CAST(item_whole AS INTEGER)
    END AS item__int,
    item_text
  FROM pf_src_parts_4
),
pf_src_parts_6 AS (
  SELECT
    item,
    item_json,
    item_type,
    item__int,
    item_text,
    CASE WHEN item_text IS NOT NULL THEN 'string' WHEN item__int IS NOT NULL THEN 'int' END AS item__tag
  FROM pf_src_parts_5
)
SELECT
  CAST(item AS VARCHAR) AS item,
  item__int,
  item_text,
  item__tag,
  CASE
    WHEN (item IS NOT NULL AND item_json IS NULL) OR (item_type <> 'null' AND item__tag IS NULL)
      THEN 1
    ELSE 0
  END AS item_rejected
FROM pf_src_parts_6;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'source ''src'' has a null in field ''item'', which is declared not null') AS INTEGER) AS message
FROM pipefold_src_parts
WHERE item_rejected = 0 AND item__tag IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'GOOD'), (CURRENT_SCHEMA, 'BAD'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'GOOD'), (CURRENT_SCHEMA, 'BAD'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (item__tag VARCHAR, item__int INTEGER, item__string VARCHAR);

CREATE TABLE IF NOT EXISTS bad (item VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off good.
MERGE INTO pipefold_locks KEY (id) VALUES (1700738374863275184, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (item__tag, item__int, item__string)
SELECT
  item__tag,
  CASE WHEN item__tag = 'int' THEN item__int END AS item__int,
  CASE WHEN item__tag = 'string' THEN item_text END AS item__string
FROM pipefold_src_parts
WHERE item_rejected = 0;

-- Add the rows of sink 'bad'.
INSERT INTO bad (item)
SELECT item
FROM pipefold_src_parts
WHERE item_rejected = 1;

COMMIT;

DROP TABLE IF EXISTS pipefold_src_parts;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out.
MERGE INTO pipefold_locks KEY (id) VALUES (5820457064979840211, RANDOM_UUID());

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || CASE
    WHEN STRINGTOUTF8(item__tag) <> STRINGTOUTF8('Item')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || LEFT(item__tag, 200) || '"'
    WHEN STRINGTOUTF8(either__tag) NOT IN (STRINGTOUTF8('int'), STRINGTOUTF8('string'))
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "' || LEFT(either__tag, 200) || '"'
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
  END) AS INTEGER) AS message
FROM src
WHERE STRINGTOUTF8(item__tag) <> STRINGTOUTF8('Item')
  OR STRINGTOUTF8(either__tag) NOT IN (STRINGTOUTF8('int'), STRINGTOUTF8('string'))
  OR either__tag IS NULL
  OR (STRINGTOUTF8(either__tag) = STRINGTOUTF8('int') AND either__int IS NULL)
  OR (STRINGTOUTF8(either__tag) = STRINGTOUTF8('string') AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH pf_more_values AS (
  SELECT
    "VALUE",
    "USER",
    "unit price",
    CASE WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('Item') THEN 'Item' END AS item__tag,
    CASE WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('Item') THEN item__id END AS item__id,
    CASE WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('Item') THEN item__end END AS item__end,
    CASE
      WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('int') AND either__int IS NOT NULL
        THEN 'int'
      WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('string') AND either__string IS NOT NULL
        THEN 'string'
    END AS either__tag,
    CASE WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('int') THEN either__int END AS either__int,
    CASE WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('string') THEN either__string END AS either__string,
    CAST(CASE WHEN CAST("VALUE" AS BIGINT) * 2 BETWEEN -2147483648 AND 2147483647
      THEN CAST("VALUE" AS BIGINT) * 2 END AS INTEGER) AS new_value
  FROM src
)
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ' || CAST("VALUE" AS VARCHAR) || ' and 2') AS INTEGER) AS message
FROM pf_more_values
WHERE new_value IS NULL AND "VALUE" IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE LOCAL TEMPORARY TABLE pipefold_out TRANSACTIONAL AS
WITH pf_more_values AS (
  SELECT
    "VALUE",
    "USER",
    "unit price",
    CASE WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('Item') THEN 'Item' END AS item__tag,
    CASE WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('Item') THEN item__id END AS item__id,
    CASE WHEN STRINGTOUTF8(item__tag) = STRINGTOUTF8('Item') THEN item__end END AS item__end,
    CASE
      WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('int') AND either__int IS NOT NULL
        THEN 'int'
      WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('string') AND either__string IS NOT NULL
        THEN 'string'
    END AS either__tag,
    CASE WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('int') THEN either__int END AS either__int,
    CASE WHEN STRINGTOUTF8(either__tag) = STRINGTOUTF8('string') THEN either__string END AS either__string,
    CAST(CASE WHEN CAST("VALUE" AS BIGINT) * 2 BETWEEN -2147483648 AND 2147483647
      THEN CAST("VALUE" AS BIGINT) * 2 END AS INTEGER) AS new_value
  FROM src
)
SELECT
  new_value AS "VALUE",
  UPPER(TRANSLATE("USER", 'ijį', 'IJĮ')) AS "USER",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  "VALUE" AS old,
  "unit price" < CAST('10.0' AS DOUBLE PRECISION) AND item__end IS NOT NULL AS cheap,
  item__id AS item_id,
  item__tag AS same_item__tag,
  item__id AS same_item__id,
  item__end AS same_item__end,
  either__tag AS same_either__tag,
  either__int AS same_either__int,
  either__string AS same_either__string,
  item__tag IS NOT NULL AS has_item,
  'order' AS kind
FROM pf_more_values;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT'));

-- Fail if a column of the table would round its values.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'REAL' THEN -2 WHEN 'DOUBLE PRECISION' THEN -1 ELSE COALESCE(numeric_scale, datetime_precision) END AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'OUT'
) kept
WHERE digits <> -1 AND column_name IN ('unit price');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out (
  "VALUE" INTEGER,
  "USER" VARCHAR,
  "unit price" DOUBLE PRECISION,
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

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out.
MERGE INTO pipefold_locks KEY (id) VALUES (5820457064979840211, RANDOM_UUID());

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (
  "VALUE",
  "USER",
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
  "VALUE",
  "USER",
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

DROP TABLE IF EXISTS pipefold_out;

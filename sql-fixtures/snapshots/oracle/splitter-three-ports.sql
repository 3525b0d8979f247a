-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  TO_NUMBER('pipefold: [' || CASE
    WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') NOT IN (UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('long', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('itemMeta', 'AL32UTF8'))
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || SUBSTR(item__tag, 1, 200) || '"'
    ELSE 'source ''src'' has a null in field ''item'', which is declared not null'
  END || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM src
WHERE UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') NOT IN (UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('long', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('itemMeta', 'AL32UTF8'))
  OR item__tag IS NULL
  OR (UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
    AND item__int IS NULL)
  OR (UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('long', 'AL32UTF8')
    AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_split_int" ON COMMIT PRESERVE DEFINITION AS
SELECT id, "USER", item__int AS item
FROM src
WHERE UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
  AND item__int IS NOT NULL;

-- Compute the rows of sink 'out_split_long'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_split_long" ON COMMIT PRESERVE DEFINITION AS
SELECT id, "USER", item__long AS item
FROM src
WHERE UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('long', 'AL32UTF8')
  AND item__long IS NOT NULL;

-- Compute the rows of sink 'out_split_itemMeta'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_split_item_meta" ON COMMIT PRESERVE DEFINITION AS
SELECT
  id,
  "USER",
  CASE
    WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
      AND item__int IS NOT NULL THEN 'int'
    WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('long', 'AL32UTF8')
      AND item__long IS NOT NULL THEN 'long'
    WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('itemMeta', 'AL32UTF8')
      THEN 'itemMeta'
  END AS item__tag,
  "item__itemMeta__id" AS item__id,
  "item__itemMeta__desc" AS item__desc
FROM src
WHERE UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('itemMeta', 'AL32UTF8');

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SPLIT_INT'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SPLIT_LONG'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'out_split_itemMeta'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SPLIT_INT'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SPLIT_LONG'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'out_split_itemMeta'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_split_int' || ' ' ||
    '(id NUMBER(19), "USER" VARCHAR2(4000), item NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_split_long' || ' ' ||
    '(id NUMBER(19), "USER" VARCHAR2(4000), item NUMBER(19))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || '"out_split_itemMeta"' || ' ' ||
    '(' ||
    '  id NUMBER(19),' ||
    '  "USER" VARCHAR2(4000),' ||
    '  item__tag VARCHAR2(4000),' ||
    '  item__id NUMBER(19),' ||
    '  item__desc VARCHAR2(4000)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_split_itemMeta'.
LOCK TABLE "out_split_itemMeta" IN EXCLUSIVE MODE;
DELETE FROM "out_split_itemMeta";

-- Delete the old rows of sink 'out_split_long'.
LOCK TABLE out_split_long IN EXCLUSIVE MODE;
DELETE FROM out_split_long;

-- Delete the old rows of sink 'out_split_int'.
LOCK TABLE out_split_int IN EXCLUSIVE MODE;
DELETE FROM out_split_int;

-- Add the rows of sink 'out_split_int'.
INSERT INTO out_split_int (id, "USER", item)
SELECT id, "USER", item
FROM "ORA$PTT_pipefold_out_split_int";

-- Add the rows of sink 'out_split_long'.
INSERT INTO out_split_long (id, "USER", item)
SELECT id, "USER", item
FROM "ORA$PTT_pipefold_out_split_long";

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO "out_split_itemMeta" (id, "USER", item__tag, item__id, item__desc)
SELECT id, "USER", item__tag, item__id, item__desc
FROM "ORA$PTT_pipefold_out_split_item_meta";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_split_item_meta";
DROP TABLE "ORA$PTT_pipefold_out_split_long";
DROP TABLE "ORA$PTT_pipefold_out_split_int";

-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'out_src'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_src" ON COMMIT PRESERVE DEFINITION AS
SELECT
  id,
  CASE
    WHEN UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
      AND x__int IS NOT NULL THEN 'int'
    WHEN UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
      AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE
    WHEN UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
      THEN x__int
  END AS x__int,
  CASE
    WHEN UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
      THEN x__string
  END AS x__string
FROM things
WHERE x__tag IS NULL
  OR UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8'));

-- Compute the rows of sink 'out_src_error'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_src_error" ON COMMIT PRESERVE DEFINITION AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') NOT IN (UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8'));

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SRC'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SRC_ERROR'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SRC'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_SRC_ERROR'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_src' || ' ' ||
    '(' ||
    '  id NUMBER(10),' ||
    '  x__tag VARCHAR2(4000),' ||
    '  x__int NUMBER(10),' ||
    '  x__string VARCHAR2(4000)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_src_error' || ' ' ||
    '(' ||
    '  id NUMBER(10),' ||
    '  x__tag VARCHAR2(4000),' ||
    '  x__int NUMBER(10),' ||
    '  x__string VARCHAR2(4000)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_src_error'.
LOCK TABLE out_src_error IN EXCLUSIVE MODE;
DELETE FROM out_src_error;

-- Delete the old rows of sink 'out_src'.
LOCK TABLE out_src IN EXCLUSIVE MODE;
DELETE FROM out_src;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM "ORA$PTT_pipefold_out_src";

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM "ORA$PTT_pipefold_out_src_error";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_src_error";
DROP TABLE "ORA$PTT_pipefold_out_src";

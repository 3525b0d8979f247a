-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'in_all'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_in_all" ON COMMIT PRESERVE DEFINITION AS
WITH all_keys AS (
  SELECT UTL_I18N.STRING_TO_RAW(s, 'AL32UTF8') AS s, n
  FROM big
  INTERSECT
  SELECT UTL_I18N.STRING_TO_RAW(s, 'AL32UTF8') AS s, n
  FROM bigger
  INTERSECT
  SELECT UTL_I18N.STRING_TO_RAW(s, 'AL32UTF8') AS s, n
  FROM small
)
SELECT UTL_I18N.RAW_TO_CHAR(s, 'AL32UTF8') AS s, n
FROM all_keys;

-- Compute the rows of sink 'in_two'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_in_two" ON COMMIT PRESERVE DEFINITION AS
WITH two_keys AS (
  SELECT UTL_I18N.STRING_TO_RAW(s, 'AL32UTF8') AS s, n
  FROM big
  INTERSECT
  SELECT UTL_I18N.STRING_TO_RAW(s, 'AL32UTF8') AS s, n
  FROM small
)
SELECT UTL_I18N.RAW_TO_CHAR(s, 'AL32UTF8') AS s, n
FROM two_keys;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'IN_ALL'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'IN_TWO'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'IN_ALL'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'IN_TWO'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'in_all' || ' ' ||
    '(s VARCHAR2(4000), n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'in_two' || ' ' ||
    '(s VARCHAR2(4000), n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'in_two'.
LOCK TABLE in_two IN EXCLUSIVE MODE;
DELETE FROM in_two;

-- Delete the old rows of sink 'in_all'.
LOCK TABLE in_all IN EXCLUSIVE MODE;
DELETE FROM in_all;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM "ORA$PTT_pipefold_in_all";

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM "ORA$PTT_pipefold_in_two";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_in_two";
DROP TABLE "ORA$PTT_pipefold_in_all";

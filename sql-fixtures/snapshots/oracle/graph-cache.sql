-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of source 'src'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_src" ON COMMIT PRESERVE DEFINITION AS
SELECT n
FROM src;

-- Compute the rows of stage 'text'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_text" ON COMMIT PRESERVE DEFINITION AS
-- text: Numbers as text
SELECT TO_CHAR(n) AS n
FROM "ORA$PTT_pipefold_src";

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TEXT'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TWICE'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TEXT'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TWICE'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_text' || ' ' ||
    '(n VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_twice' || ' ' ||
    '(n VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_twice'.
LOCK TABLE out_twice IN EXCLUSIVE MODE;
DELETE FROM out_twice;

-- Delete the old rows of sink 'out_text'.
LOCK TABLE out_text IN EXCLUSIVE MODE;
DELETE FROM out_text;

-- Add the rows of sink 'out_text'.
INSERT INTO out_text (n)
SELECT n
FROM "ORA$PTT_pipefold_text";

-- Add the rows of sink 'out_twice'.
INSERT INTO out_twice (n)
SELECT n
FROM "ORA$PTT_pipefold_text"
UNION ALL
SELECT n
FROM "ORA$PTT_pipefold_text";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_text";
DROP TABLE "ORA$PTT_pipefold_src";

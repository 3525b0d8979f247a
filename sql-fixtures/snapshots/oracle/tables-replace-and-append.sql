-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'replaced'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_replaced" ON COMMIT PRESERVE DEFINITION AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'appended'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_appended" ON COMMIT PRESERVE DEFINITION AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'made'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_made" ON COMMIT PRESERVE DEFINITION AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'begun'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_begun" ON COMMIT PRESERVE DEFINITION AS
SELECT n
FROM numbers;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'REPLACED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'MADE'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'REPLACED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'MADE'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'replaced' || ' ' ||
    '(n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'appended' || ' ' ||
    '(n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'made' || ' ' ||
    '(n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'begun' || ' ' ||
    '(n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'made'.
LOCK TABLE made IN EXCLUSIVE MODE;
DELETE FROM made;

-- Delete the old rows of sink 'replaced'.
LOCK TABLE replaced IN EXCLUSIVE MODE;
DELETE FROM replaced;

-- Add the rows of sink 'replaced'.
INSERT INTO replaced (n)
SELECT n
FROM "ORA$PTT_pipefold_replaced";

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM "ORA$PTT_pipefold_appended";

-- Add the rows of sink 'made'.
INSERT INTO made (n)
SELECT n
FROM "ORA$PTT_pipefold_made";

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM "ORA$PTT_pipefold_begun";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_begun";
DROP TABLE "ORA$PTT_pipefold_made";
DROP TABLE "ORA$PTT_pipefold_appended";
DROP TABLE "ORA$PTT_pipefold_replaced";

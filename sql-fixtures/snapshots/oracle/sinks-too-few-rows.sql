-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'out'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out" ON COMMIT PRESERVE DEFINITION AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM "ORA$PTT_pipefold_out"
)
SELECT
  TO_NUMBER('pipefold: [' || 'sink ''out'' has too few rows: ' || TO_CHAR(row_count) || ', and its minRows is 2' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_first" ON COMMIT PRESERVE DEFINITION AS
SELECT k, n
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'FIRST_TABLE'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'RESULT'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'FIRST_TABLE'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'RESULT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'first_table' || ' ' ||
    '(k VARCHAR2(4000), n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'result' || ' ' ||
    '(k VARCHAR2(4000), n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out'.
LOCK TABLE result IN EXCLUSIVE MODE;
DELETE FROM result;

-- Delete the old rows of sink 'first'.
LOCK TABLE first_table IN EXCLUSIVE MODE;
DELETE FROM first_table;

-- Add the rows of sink 'first'.
INSERT INTO first_table (k, n)
SELECT k, n
FROM "ORA$PTT_pipefold_first";

-- Add the rows of sink 'out'.
INSERT INTO result (k, n)
SELECT k, n
FROM "ORA$PTT_pipefold_out";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_first";
DROP TABLE "ORA$PTT_pipefold_out";

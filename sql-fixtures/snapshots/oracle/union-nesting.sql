-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'out_i'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_i" ON COMMIT PRESERVE DEFINITION AS
WITH u AS (
  SELECT n
  FROM one
  UNION ALL
  SELECT n
  FROM two
)
SELECT n
FROM u
INTERSECT
SELECT n
FROM two;

-- Compute the rows of sink 'out_outer'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_outer" ON COMMIT PRESERVE DEFINITION AS
WITH "INNER" AS (
  SELECT n
  FROM both_
  MINUS
  SELECT n
  FROM two
)
SELECT n
FROM both_
MINUS
SELECT n
FROM "INNER";

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_I'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_OUTER'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_I'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_OUTER'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_i' || ' ' ||
    '(n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_outer' || ' ' ||
    '(n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_outer'.
LOCK TABLE out_outer IN EXCLUSIVE MODE;
DELETE FROM out_outer;

-- Delete the old rows of sink 'out_i'.
LOCK TABLE out_i IN EXCLUSIVE MODE;
DELETE FROM out_i;

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM "ORA$PTT_pipefold_out_i";

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM "ORA$PTT_pipefold_out_outer";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_outer";
DROP TABLE "ORA$PTT_pipefold_out_i";

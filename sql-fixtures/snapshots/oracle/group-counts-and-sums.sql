-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'totals_out'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_totals_out" ON COMMIT PRESERVE DEFINITION AS
WITH totals_rows AS (
  SELECT
    UTL_I18N.STRING_TO_RAW(g, 'AL32UTF8') AS g,
    i,
    CASE WHEN i IS NULL THEN 1 END AS i_missing,
    b
  FROM src
)
SELECT
  UTL_I18N.RAW_TO_CHAR(totals_rows.g, 'AL32UTF8') AS g,
  COUNT(*) AS "ROWS",
  COUNT(totals_rows.i) AS known,
  COUNT(totals_rows.i_missing) AS gaps,
  CAST(COUNT(DISTINCT totals_rows.i) AS NUMBER(10)) AS kinds,
  CAST(SUM(totals_rows.i) AS NUMBER(19)) AS i,
  CAST(SUM(totals_rows.i) AS BINARY_DOUBLE) / CAST(COUNT(totals_rows.i) AS BINARY_DOUBLE) AS mean,
  MIN(totals_rows.i) AS least,
  MAX(totals_rows.i) AS most,
  COALESCE(MIN(totals_rows.b), 1) AS every,
  COALESCE(MAX(totals_rows.b), 0) AS some
FROM totals_rows
GROUP BY totals_rows.g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'TOTALS_OUT'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'TOTALS_OUT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'totals_out' || ' ' ||
    '(' ||
    '  g VARCHAR2(4000),' ||
    '  "ROWS" NUMBER(19),' ||
    '  known NUMBER(19),' ||
    '  gaps NUMBER(19),' ||
    '  kinds NUMBER(10),' ||
    '  i NUMBER(19),' ||
    '  mean BINARY_DOUBLE,' ||
    '  least NUMBER(10),' ||
    '  most NUMBER(10),' ||
    '  every NUMBER(1),' ||
    '  some NUMBER(1)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'totals_out'.
LOCK TABLE totals_out IN EXCLUSIVE MODE;
DELETE FROM totals_out;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, "ROWS", known, gaps, kinds, i, mean, least, most, every, some)
SELECT g, "ROWS", known, gaps, kinds, i, mean, least, most, every, some
FROM "ORA$PTT_pipefold_totals_out";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_totals_out";

-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'keys_out'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_keys_out" ON COMMIT PRESERVE DEFINITION AS
SELECT
  UTL_I18N.RAW_TO_CHAR(UTL_I18N.STRING_TO_RAW(words.k, 'AL32UTF8'), 'AL32UTF8') AS k
FROM words
GROUP BY UTL_I18N.STRING_TO_RAW(words.k, 'AL32UTF8');

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'KEYS_OUT'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'KEYS_OUT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'keys_out' || ' ' ||
    '(k VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'keys_out'.
LOCK TABLE keys_out IN EXCLUSIVE MODE;
DELETE FROM keys_out;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM "ORA$PTT_pipefold_keys_out";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_keys_out";

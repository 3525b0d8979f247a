-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'out_located'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_located" ON COMMIT PRESERVE DEFINITION AS
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON UTL_I18N.STRING_TO_RAW(orders.customer, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW(customers.customer, 'AL32UTF8');

-- Compute the rows of sink 'out_everyone'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_everyone" ON COMMIT PRESERVE DEFINITION AS
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON COALESCE(UTL_I18N.STRING_TO_RAW(orders.customer, 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('-', 'AL32UTF8')) = COALESCE(UTL_I18N.STRING_TO_RAW(customers.customer, 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('-', 'AL32UTF8'))
  AND CASE WHEN orders.customer IS NULL THEN 1 ELSE 0 END = CASE WHEN customers.customer IS NULL THEN 1 ELSE 0 END;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_LOCATED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_EVERYONE'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_LOCATED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_EVERYONE'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_located' || ' ' ||
    '(id NUMBER(10), city VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_everyone' || ' ' ||
    '(id NUMBER(10), city VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_everyone'.
LOCK TABLE out_everyone IN EXCLUSIVE MODE;
DELETE FROM out_everyone;

-- Delete the old rows of sink 'out_located'.
LOCK TABLE out_located IN EXCLUSIVE MODE;
DELETE FROM out_located;

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM "ORA$PTT_pipefold_out_located";

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT id, city
FROM "ORA$PTT_pipefold_out_everyone";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_everyone";
DROP TABLE "ORA$PTT_pipefold_out_located";

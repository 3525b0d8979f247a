-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'out_typed'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_typed" ON COMMIT PRESERVE DEFINITION AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(amount, '^([+-]?0*[0-9]{1,10})\z', 'c') THEN amount ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS NUMBER(10))
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_typed_error" ON COMMIT PRESERVE DEFINITION AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(amount, '^([+-]?0*[0-9]{1,10})\z', 'c') THEN amount ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS NUMBER(10))
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TYPED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TYPED_ERROR'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TYPED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TYPED_ERROR'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_typed' || ' ' ||
    '(n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_typed_error' || ' ' ||
    '(id NUMBER(10), amount VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_typed_error'.
LOCK TABLE out_typed_error IN EXCLUSIVE MODE;
DELETE FROM out_typed_error;

-- Delete the old rows of sink 'out_typed'.
LOCK TABLE out_typed IN EXCLUSIVE MODE;
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM "ORA$PTT_pipefold_out_typed";

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM "ORA$PTT_pipefold_out_typed_error";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_typed_error";
DROP TABLE "ORA$PTT_pipefold_out_typed";

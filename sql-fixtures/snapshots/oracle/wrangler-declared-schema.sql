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
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS NUMBER(19)) AS "QTY_long",
    CASE WHEN qty IS NULL THEN '0' END AS qty_2,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(id, '^([+-]?0*[0-9]{1,10})\z', 'c') THEN id ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(id AS NUMBER(10))
    END AS id_int,
    TO_CHAR(code) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    "QTY_long",
    qty_2,
    id_int,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(qty_2, '^([+-]?0*[0-9]{1,19})\z', 'c') THEN qty_2 ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(qty_2 AS NUMBER(19))
    END AS "QTY_long0",
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE("QTY_long", "QTY_long0") AS qty,
  id_int AS id,
  code1 AS code,
  CAST(NULL AS VARCHAR2(4000)) AS note
FROM w_values_2
WHERE ("QTY_long0" IS NOT NULL
    OR qty_2 IS NULL
    OR LENGTH(LTRIM(qty_2, (' ' || CHR(9) || CHR(13) || CHR(10)))) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR LENGTH(LTRIM(id, (' ' || CHR(9) || CHR(13) || CHR(10)))) = 0)
  AND id_int IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out' || ' ' ||
    '(' ||
    '  qty NUMBER(19),' ||
    '  id NUMBER(10),' ||
    '  code VARCHAR2(4000),' ||
    '  note VARCHAR2(4000)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out'.
LOCK TABLE out IN EXCLUSIVE MODE;
DELETE FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (qty, id, code, note)
SELECT qty, id, code, note
FROM "ORA$PTT_pipefold_out";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out";

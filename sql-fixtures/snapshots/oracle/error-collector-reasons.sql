-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    UTL_I18N.STRING_TO_RAW(k, 'AL32UTF8') AS k,
    UTL_I18N.STRING_TO_RAW(n, 'AL32UTF8') AS n,
    UTL_I18N.STRING_TO_RAW(v, 'AL32UTF8') AS v
  FROM src
  WHERE k IS NOT NULL
),
wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM wide_rows
  WHERE n = UTL_I18N.STRING_TO_RAW('x', 'AL32UTF8')
  GROUP BY k, n
)
SELECT
  TO_NUMBER('pipefold: [' || 'stage ''wide'' has different values for "' || SUBSTR(UTL_I18N.RAW_TO_CHAR(n, 'AL32UTF8'), 1, 200) || '" where k is "' || SUBSTR(UTL_I18N.RAW_TO_CHAR(k, 'AL32UTF8'), 1, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_typed'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_typed" ON COMMIT PRESERVE DEFINITION AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(n, '^([+-]?0*[0-9]{1,10})\z', 'c') THEN n ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS NUMBER(10))
    END AS n_int,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('true', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('t', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('yes', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('y', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('1', 'AL32UTF8'))
        THEN 1
      WHEN UTL_I18N.STRING_TO_RAW(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('false', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('f', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('no', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('n', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('0', 'AL32UTF8'))
        THEN 0
    END AS v_boolean
  FROM src
)
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);

-- Compute the rows of sink 'out_wide'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_wide" ON COMMIT PRESERVE DEFINITION AS
WITH wide_rows AS (
  SELECT
    UTL_I18N.STRING_TO_RAW(k, 'AL32UTF8') AS k,
    UTL_I18N.STRING_TO_RAW(n, 'AL32UTF8') AS n,
    UTL_I18N.STRING_TO_RAW(v, 'AL32UTF8') AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT
  UTL_I18N.RAW_TO_CHAR(wide_rows.k, 'AL32UTF8') AS k,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE WHEN wide_rows.n = UTL_I18N.STRING_TO_RAW('x', 'AL32UTF8') THEN wide_rows.v END), 'AL32UTF8') AS x
FROM wide_rows
GROUP BY wide_rows.k;

-- Compute the rows of sink 'out_rejected'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_rejected" ON COMMIT PRESERVE DEFINITION AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(n, '^([+-]?0*[0-9]{1,10})\z', 'c') THEN n ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS NUMBER(10))
    END AS n_int,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('true', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('t', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('yes', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('y', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('1', 'AL32UTF8'))
        THEN 1
      WHEN UTL_I18N.STRING_TO_RAW(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz'), 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('false', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('f', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('no', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('n', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('0', 'AL32UTF8'))
        THEN 0
    END AS v_boolean
  FROM src
)
SELECT
  k,
  n,
  v,
  CASE
    WHEN n IS NOT NULL AND n_int IS NULL
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "' || SUBSTR(n, 1, 200) || '"'
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "' || SUBSTR(v, 1, 200) || '"'
  END AS why,
  CAST(1 AS NUMBER(10)) AS code,
  'typed' AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS NUMBER(10)) AS code,
  'wide' AS stage
FROM src
WHERE k IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TYPED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_WIDE'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_REJECTED'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TYPED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_WIDE'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_REJECTED'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_typed' || ' ' ||
    '(k VARCHAR2(4000), n NUMBER(10), v NUMBER(1))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_wide' || ' ' ||
    '(k VARCHAR2(4000), x VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_rejected' || ' ' ||
    '(' ||
    '  k VARCHAR2(4000),' ||
    '  n VARCHAR2(4000),' ||
    '  v VARCHAR2(4000),' ||
    '  why VARCHAR2(4000),' ||
    '  code NUMBER(10),' ||
    '  stage VARCHAR2(4000)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_rejected'.
LOCK TABLE out_rejected IN EXCLUSIVE MODE;
DELETE FROM out_rejected;

-- Delete the old rows of sink 'out_wide'.
LOCK TABLE out_wide IN EXCLUSIVE MODE;
DELETE FROM out_wide;

-- Delete the old rows of sink 'out_typed'.
LOCK TABLE out_typed IN EXCLUSIVE MODE;
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (k, n, v)
SELECT k, n, v
FROM "ORA$PTT_pipefold_out_typed";

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (k, x)
SELECT k, x
FROM "ORA$PTT_pipefold_out_wide";

-- Add the rows of sink 'out_rejected'.
INSERT INTO out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM "ORA$PTT_pipefold_out_rejected";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_rejected";
DROP TABLE "ORA$PTT_pipefold_out_wide";
DROP TABLE "ORA$PTT_pipefold_out_typed";

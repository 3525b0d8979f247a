-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  TO_NUMBER('pipefold: [' || 'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || SUBSTR(x__tag, 1, 200) || '"' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM src
WHERE UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') NOT IN (UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8'));

-- Compute the rows of sink 'out_merged'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_merged" ON COMMIT PRESERVE DEFINITION AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(x__string, '^([+-]?0*[0-9]{1,19})\z', 'c') THEN x__string ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(x__string AS NUMBER(19))
    END AS x_long
  FROM src
  WHERE UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
    AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS NUMBER(19)) AS x
FROM src
WHERE UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
  AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_texts_error" ON COMMIT PRESERVE DEFINITION AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(x__string, '^([+-]?0*[0-9]{1,19})\z', 'c') THEN x__string ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(x__string AS NUMBER(19))
    END AS x_long
  FROM src
  WHERE UTL_I18N.STRING_TO_RAW(x__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
    AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_MERGED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TEXTS_ERROR'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_MERGED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_TEXTS_ERROR'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_merged' || ' ' ||
    '(id NUMBER(10), x NUMBER(19))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_texts_error' || ' ' ||
    '(id NUMBER(10), x VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_texts_error'.
LOCK TABLE out_texts_error IN EXCLUSIVE MODE;
DELETE FROM out_texts_error;

-- Delete the old rows of sink 'out_merged'.
LOCK TABLE out_merged IN EXCLUSIVE MODE;
DELETE FROM out_merged;

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM "ORA$PTT_pipefold_out_merged";

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM "ORA$PTT_pipefold_out_texts_error";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_texts_error";
DROP TABLE "ORA$PTT_pipefold_out_merged";

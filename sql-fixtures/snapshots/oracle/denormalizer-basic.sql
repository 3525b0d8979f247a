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
    UTL_I18N.STRING_TO_RAW(id, 'AL32UTF8') AS id,
    UTL_I18N.STRING_TO_RAW(attribute, 'AL32UTF8') AS attribute,
    UTL_I18N.STRING_TO_RAW(value, 'AL32UTF8') AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (UTL_I18N.STRING_TO_RAW('Address', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('Office Address', 'AL32UTF8'))
        THEN UTL_I18N.STRING_TO_RAW('Address', 'AL32UTF8')
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN (UTL_I18N.STRING_TO_RAW('Firstname', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('Lastname', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('Address', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('Office Address', 'AL32UTF8'))
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (UTL_I18N.STRING_TO_RAW('Address', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('Office Address', 'AL32UTF8'))
        THEN UTL_I18N.STRING_TO_RAW('Address', 'AL32UTF8')
      ELSE wide_rows.attribute
    END
)
SELECT
  TO_NUMBER('pipefold: [' || 'stage ''wide'' has different values for "' || SUBSTR(UTL_I18N.RAW_TO_CHAR(attribute, 'AL32UTF8'), 1, 200) || '" where id is "' || SUBSTR(UTL_I18N.RAW_TO_CHAR(id, 'AL32UTF8'), 1, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_wide" ON COMMIT PRESERVE DEFINITION AS
WITH wide_rows AS (
  SELECT
    UTL_I18N.STRING_TO_RAW(id, 'AL32UTF8') AS id,
    UTL_I18N.STRING_TO_RAW(attribute, 'AL32UTF8') AS attribute,
    UTL_I18N.STRING_TO_RAW(value, 'AL32UTF8') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  UTL_I18N.RAW_TO_CHAR(wide_rows.id, 'AL32UTF8') AS id,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE
    WHEN wide_rows.attribute = UTL_I18N.STRING_TO_RAW('Firstname', 'AL32UTF8')
      THEN wide_rows.value
  END), 'AL32UTF8') AS "Firstname",
  UTL_I18N.RAW_TO_CHAR(MAX(CASE
    WHEN wide_rows.attribute = UTL_I18N.STRING_TO_RAW('Lastname', 'AL32UTF8')
      THEN wide_rows.value
  END), 'AL32UTF8') AS "Lastname",
  UTL_I18N.RAW_TO_CHAR(MAX(CASE
    WHEN wide_rows.attribute IN (UTL_I18N.STRING_TO_RAW('Address', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('Office Address', 'AL32UTF8'))
      THEN wide_rows.value
  END), 'AL32UTF8') AS "Office Address"
FROM wide_rows
GROUP BY wide_rows.id;

-- Compute the rows of sink 'out_wide_error'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_wide_error" ON COMMIT PRESERVE DEFINITION AS
SELECT id, attribute, value
FROM src
WHERE id IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_WIDE'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_WIDE_ERROR'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_WIDE'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_WIDE_ERROR'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_wide' || ' ' ||
    '(' ||
    '  id VARCHAR2(4000),' ||
    '  "Firstname" VARCHAR2(4000),' ||
    '  "Lastname" VARCHAR2(4000),' ||
    '  "Office Address" VARCHAR2(4000)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_wide_error' || ' ' ||
    '(id VARCHAR2(4000), attribute VARCHAR2(4000), value VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_wide_error'.
LOCK TABLE out_wide_error IN EXCLUSIVE MODE;
DELETE FROM out_wide_error;

-- Delete the old rows of sink 'out_wide'.
LOCK TABLE out_wide IN EXCLUSIVE MODE;
DELETE FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Firstname", "Lastname", "Office Address")
SELECT id, "Firstname", "Lastname", "Office Address"
FROM "ORA$PTT_pipefold_out_wide";

-- Add the rows of sink 'out_wide_error'.
INSERT INTO out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM "ORA$PTT_pipefold_out_wide_error";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_wide_error";
DROP TABLE "ORA$PTT_pipefold_out_wide";

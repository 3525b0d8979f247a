-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of stage 'latest'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_latest_latest" ON COMMIT PRESERVE DEFINITION AS
WITH latest_rows AS (
  SELECT
    UTL_I18N.STRING_TO_RAW(id, 'AL32UTF8') AS id,
    UTL_I18N.STRING_TO_RAW(attribute, 'AL32UTF8') AS attribute,
    UTL_I18N.STRING_TO_RAW(value, 'AL32UTF8') AS value,
    seen
  FROM src
  WHERE id IS NOT NULL
),
latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY seen DESC NULLS LAST) AS place
  FROM latest_rows
)
SELECT id, attribute, value
FROM latest_ranked
WHERE place = 1;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT id, attribute, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM "ORA$PTT_pipefold_latest_latest"
  WHERE attribute IN (UTL_I18N.STRING_TO_RAW('A', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('B', 'AL32UTF8'))
  GROUP BY id, attribute
)
SELECT
  TO_NUMBER('pipefold: [' || 'stage ''latest'' has different values for "' || SUBSTR(UTL_I18N.RAW_TO_CHAR(attribute, 'AL32UTF8'), 1, 200) || '" where id is "' || SUBSTR(UTL_I18N.RAW_TO_CHAR(id, 'AL32UTF8'), 1, 200) || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out_greatest" ON COMMIT PRESERVE DEFINITION AS
WITH greatest_rows AS (
  SELECT
    UTL_I18N.STRING_TO_RAW(id, 'AL32UTF8') AS id,
    UTL_I18N.STRING_TO_RAW(attribute, 'AL32UTF8') AS attribute,
    UTL_I18N.STRING_TO_RAW(value, 'AL32UTF8') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  UTL_I18N.RAW_TO_CHAR(greatest_rows.id, 'AL32UTF8') AS id,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE
    WHEN greatest_rows.attribute = UTL_I18N.STRING_TO_RAW('A', 'AL32UTF8')
      THEN greatest_rows.value
  END), 'AL32UTF8') AS a,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE
    WHEN greatest_rows.attribute = UTL_I18N.STRING_TO_RAW('B', 'AL32UTF8')
      THEN greatest_rows.value
  END), 'AL32UTF8') AS b
FROM greatest_rows
GROUP BY greatest_rows.id;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_GREATEST'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_LATEST'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_GREATEST'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT_LATEST'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_greatest' || ' ' ||
    '(id VARCHAR2(4000), a VARCHAR2(4000), b VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out_latest' || ' ' ||
    '(id VARCHAR2(4000), a VARCHAR2(4000), b VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'out_latest'.
LOCK TABLE out_latest IN EXCLUSIVE MODE;
DELETE FROM out_latest;

-- Delete the old rows of sink 'out_greatest'.
LOCK TABLE out_greatest IN EXCLUSIVE MODE;
DELETE FROM out_greatest;

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, a, b)
SELECT id, a, b
FROM "ORA$PTT_pipefold_out_greatest";

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, a, b)
SELECT
  UTL_I18N.RAW_TO_CHAR(t.id, 'AL32UTF8') AS id,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE WHEN t.attribute = UTL_I18N.STRING_TO_RAW('A', 'AL32UTF8') THEN t.value END), 'AL32UTF8') AS a,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE WHEN t.attribute = UTL_I18N.STRING_TO_RAW('B', 'AL32UTF8') THEN t.value END), 'AL32UTF8') AS b
FROM "ORA$PTT_pipefold_latest_latest" t
GROUP BY t.id;

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out_greatest";
DROP TABLE "ORA$PTT_pipefold_latest_latest";

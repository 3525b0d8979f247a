-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'picks_out'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_picks_out" ON COMMIT PRESERVE DEFINITION AS
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY UTL_I18N.STRING_TO_RAW(city, 'AL32UTF8') NULLS LAST, UTL_I18N.STRING_TO_RAW(zip, 'AL32UTF8') NULLS LAST) AS place,
    UTL_I18N.STRING_TO_RAW(city, 'AL32UTF8') AS city,
    UTL_I18N.STRING_TO_RAW(zip, 'AL32UTF8') AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY UTL_I18N.STRING_TO_RAW(city, 'AL32UTF8') DESC NULLS FIRST, UTL_I18N.STRING_TO_RAW(zip, 'AL32UTF8') DESC NULLS FIRST) AS place_from_end,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(zip, 'AL32UTF8') <> UTL_I18N.STRING_TO_RAW('', 'AL32UTF8')
        THEN zip
    END AS zips_part
  FROM src
)
SELECT
  g,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE WHEN place = 1 THEN city END), 'AL32UTF8') AS city,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE WHEN place = 1 THEN zip END), 'AL32UTF8') AS zip,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE WHEN place_from_end = 1 THEN city END), 'AL32UTF8') AS last_city,
  UTL_I18N.RAW_TO_CHAR(MAX(CASE WHEN place_from_end = 1 THEN zip END), 'AL32UTF8') AS last_zip,
  COALESCE(LISTAGG(zips_part, ', ') WITHIN GROUP (ORDER BY place), '') AS zips,
  UTL_I18N.RAW_TO_CHAR(MIN(zip), 'AL32UTF8') AS any_zip
FROM picks_rows
GROUP BY g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'PICKS_OUT'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'PICKS_OUT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'picks_out' || ' ' ||
    '(' ||
    '  g NUMBER(10),' ||
    '  city VARCHAR2(4000),' ||
    '  zip VARCHAR2(4000),' ||
    '  last_city VARCHAR2(4000),' ||
    '  last_zip VARCHAR2(4000),' ||
    '  zips VARCHAR2(4000),' ||
    '  any_zip VARCHAR2(4000)' ||
    ')';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'picks_out'.
LOCK TABLE picks_out IN EXCLUSIVE MODE;
DELETE FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM "ORA$PTT_pipefold_picks_out";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_picks_out";

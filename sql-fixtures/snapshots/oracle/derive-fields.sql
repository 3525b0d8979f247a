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
  TO_NUMBER('pipefold: [' || CASE
    WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') <> UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || SUBSTR(item__tag, 1, 200) || '"'
    WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') NOT IN (UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8'))
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "' || SUBSTR(either__tag, 1, 200) || '"'
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
  END || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM src
WHERE UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') <> UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
  OR UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') NOT IN (UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8'))
  OR either__tag IS NULL
  OR (UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
    AND either__int IS NULL)
  OR (UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
    AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    value,
    "USER",
    "unit price",
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
        THEN 'Item'
    END AS item__tag,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
        THEN item__id
    END AS item__id,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
        THEN item__end
    END AS item__end,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
        AND either__int IS NOT NULL THEN 'int'
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
        AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
        THEN either__int
    END AS either__int,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
        THEN either__string
    END AS either__string,
    CASE WHEN value * 2 BETWEEN -2147483648 AND 2147483647 THEN value * 2 END AS new_value
  FROM src
)
SELECT
  TO_NUMBER('pipefold: [' || 'stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ' || TO_CHAR(value) || ' and 2' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM more_values
WHERE new_value IS NULL AND value IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out" ON COMMIT PRESERVE DEFINITION AS
WITH more_values AS (
  SELECT
    value,
    "USER",
    "unit price",
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
        THEN 'Item'
    END AS item__tag,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
        THEN item__id
    END AS item__id,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(item__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('Item', 'AL32UTF8')
        THEN item__end
    END AS item__end,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
        AND either__int IS NOT NULL THEN 'int'
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
        AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('int', 'AL32UTF8')
        THEN either__int
    END AS either__int,
    CASE
      WHEN UTL_I18N.STRING_TO_RAW(either__tag, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW('string', 'AL32UTF8')
        THEN either__string
    END AS either__string,
    CASE WHEN value * 2 BETWEEN -2147483648 AND 2147483647 THEN value * 2 END AS new_value
  FROM src
)
SELECT
  new_value AS value,
  CASE WHEN REGEXP_LIKE("USER", '[ŉƀ-ƟƢ-ƮƱ-ȗȜ-ʞͅͰ-ͽͿϏ-ϿѠ-ҏӀ-ևႠ-ჿᎠ-ᏽᲀ-Ჿᵹ-ᶎẖ-ẟỺ-ῼΩKÅℲⅎⅠ-ↄⒶ-ⓩⰀ-ⴭꙀ-ꟿꭓ-ꮿﬀ-ﬗ𐐀-𐖼𐲀-𐶅𑢠-𑣟𖹀-𖹿𞤀-𞥃]', 'c')
    THEN CAST(TO_NUMBER('pipefold: [' || 'stage ''more'' cannot compute field ''user'': ' || SUBSTR("USER", 1, 200) || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS VARCHAR2(4000))
    ELSE UPPER(REPLACE(REPLACE(REPLACE(TRANSLATE("USER", 'µıſς', 'ΜISΣ'), 'ß', 'SS'), 'ΐ', 'Ϊ́'), 'ΰ', 'Ϋ́'))
  END AS "USER",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  value AS old,
  CASE WHEN "unit price" < CAST('10.0' AS BINARY_DOUBLE) AND item__end IS NOT NULL THEN 1 WHEN NOT ("unit price" < CAST('10.0' AS BINARY_DOUBLE) AND item__end IS NOT NULL) THEN 0 END AS cheap,
  item__id AS item_id,
  item__tag AS same_item__tag,
  item__id AS same_item__id,
  item__end AS same_item__end,
  either__tag AS same_either__tag,
  either__int AS same_either__int,
  either__string AS same_either__string,
  CASE WHEN item__tag IS NOT NULL THEN 1 ELSE 0 END AS has_item,
  'order' AS kind
FROM more_values;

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
    '  value NUMBER(10),' ||
    '  "USER" VARCHAR2(4000),' ||
    '  "unit price" BINARY_DOUBLE,' ||
    '  item__tag VARCHAR2(4000),' ||
    '  item__id NUMBER(10),' ||
    '  item__end VARCHAR2(4000),' ||
    '  either__tag VARCHAR2(4000),' ||
    '  either__int NUMBER(10),' ||
    '  either__string VARCHAR2(4000),' ||
    '  old NUMBER(10),' ||
    '  cheap NUMBER(1),' ||
    '  item_id NUMBER(10),' ||
    '  same_item__tag VARCHAR2(4000),' ||
    '  same_item__id NUMBER(10),' ||
    '  same_item__end VARCHAR2(4000),' ||
    '  same_either__tag VARCHAR2(4000),' ||
    '  same_either__int NUMBER(10),' ||
    '  same_either__string VARCHAR2(4000),' ||
    '  has_item NUMBER(1),' ||
    '  kind VARCHAR2(4000)' ||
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
INSERT INTO out (
  value,
  "USER",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
)
SELECT
  value,
  "USER",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
FROM "ORA$PTT_pipefold_out";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out";

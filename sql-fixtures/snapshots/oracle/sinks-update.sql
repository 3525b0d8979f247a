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
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  TO_NUMBER('pipefold: [' || 'sink ''out'' has a row whose key field ''k'' is null' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM "ORA$PTT_pipefold_out"
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT UTL_I18N.STRING_TO_RAW(t.k, 'AL32UTF8') AS k, COUNT(*) AS row_count
  FROM "ORA$PTT_pipefold_out" t
  GROUP BY UTL_I18N.STRING_TO_RAW(t.k, 'AL32UTF8')
)
SELECT
  TO_NUMBER('pipefold: [' || 'sink ''out'' has a repeated key: k is "' || SUBSTR(UTL_I18N.RAW_TO_CHAR(k, 'AL32UTF8'), 1, 200) || '"' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM out_counts
WHERE row_count > 1;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'result' || ' ' ||
    '(k VARCHAR2(4000), n NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Update with the rows of sink 'out'.
MERGE INTO result existing
USING "ORA$PTT_pipefold_out" given
ON (existing.k = given.k
  AND UTL_I18N.STRING_TO_RAW(existing.k, 'AL32UTF8') = UTL_I18N.STRING_TO_RAW(given.k, 'AL32UTF8'))
WHEN MATCHED THEN UPDATE SET n = given.n;

COMMIT;

DROP TABLE "ORA$PTT_pipefold_out";

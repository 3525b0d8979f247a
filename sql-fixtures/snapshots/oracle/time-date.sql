-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x, '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))\z', 'c')
        AND NOT (REGEXP_LIKE(x, '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)\z', 'c')) THEN TO_DATE(x, 'YYYY-MM-DD')
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  TO_NUMBER('pipefold: [' || 'stage ''text'' cannot convert field ''x'' to string: ' || TO_CHAR(x) || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0)) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (EXTRACT(YEAR FROM x) BETWEEN 1 AND 9999);

-- Compute the rows of sink 'good'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_good" ON COMMIT PRESERVE DEFINITION AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x, '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))\z', 'c')
        AND NOT (REGEXP_LIKE(x, '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)\z', 'c')) THEN TO_DATE(x, 'YYYY-MM-DD')
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CASE
    WHEN EXTRACT(YEAR FROM x) BETWEEN 1 AND 9999
      THEN TO_CHAR(CAST(x AS TIMESTAMP), 'YYYY-MM-DD')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_bad" ON COMMIT PRESERVE DEFINITION AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN REGEXP_LIKE(x, '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))\z', 'c')
        AND NOT (REGEXP_LIKE(x, '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)\z', 'c')) THEN TO_DATE(x, 'YYYY-MM-DD')
    END AS x_date
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'GOOD'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'BAD'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'GOOD'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'BAD'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'good' || ' ' ||
    '(x VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'bad' || ' ' ||
    '(x VARCHAR2(4000))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'bad'.
LOCK TABLE bad IN EXCLUSIVE MODE;
DELETE FROM bad;

-- Delete the old rows of sink 'good'.
LOCK TABLE good IN EXCLUSIVE MODE;
DELETE FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM "ORA$PTT_pipefold_good";

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM "ORA$PTT_pipefold_bad";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_bad";
DROP TABLE "ORA$PTT_pipefold_good";

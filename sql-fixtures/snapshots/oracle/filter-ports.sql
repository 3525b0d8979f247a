-- Run it with sqlplus USER@SERVICE @FILE, and NLS_LANG set to .AL32UTF8. It stops at the first error.
-- Pipeline pipeline, for oracle.

WHENEVER SQLERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF
SET SQLBLANKLINES ON
SET AUTOCOMMIT OFF
SET EXITCOMMIT OFF

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Compute the rows of sink 'closed'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_closed" ON COMMIT PRESERVE DEFINITION AS
SELECT status, total, qty
FROM orders
WHERE CASE
  WHEN UTL_I18N.STRING_TO_RAW(status, 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('new', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('paid', 'AL32UTF8'))
    AND qty >= 0 THEN 1
  ELSE 0
END = 0;

-- Compute the rows of sink 'out'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_out" ON COMMIT PRESERVE DEFINITION AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    NULLIF(TRUNC(total / NULLIF(CAST(qty AS NUMBER(19)), 0)), 9223372036854775808) AS condition_quotient
  FROM orders
  WHERE UTL_I18N.STRING_TO_RAW(status, 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('new', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('paid', 'AL32UTF8'))
    AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100;

-- Compute the rows of sink 'cheap'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_cheap" ON COMMIT PRESERVE DEFINITION AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    NULLIF(TRUNC(total / NULLIF(CAST(qty AS NUMBER(19)), 0)), 9223372036854775808) AS condition_quotient
  FROM orders
  WHERE UTL_I18N.STRING_TO_RAW(status, 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('new', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('paid', 'AL32UTF8'))
    AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'bad'.
CREATE PRIVATE TEMPORARY TABLE "ORA$PTT_pipefold_bad" ON COMMIT PRESERVE DEFINITION AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    NULLIF(TRUNC(total / NULLIF(CAST(qty AS NUMBER(19)), 0)), 9223372036854775808) AS condition_quotient
  FROM orders
  WHERE UTL_I18N.STRING_TO_RAW(status, 'AL32UTF8') IN (UTL_I18N.STRING_TO_RAW('new', 'AL32UTF8'), UTL_I18N.STRING_TO_RAW('paid', 'AL32UTF8'))
    AND qty >= 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT TO_NUMBER('pipefold: [' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert' || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))
FROM all_constraints child
JOIN all_constraints parent ON parent.owner = child.r_owner AND parent.constraint_name = child.r_constraint_name
WHERE child.delete_rule IN ('CASCADE', 'SET NULL') AND child.status = 'ENABLED'
  AND (parent.owner, parent.table_name) IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'CLOSED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'CHEAP'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'BAD'))
  AND (child.owner, child.table_name) NOT IN ((SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'CLOSED'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'OUT'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'CHEAP'),
    (SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), 'BAD'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'closed' || ' ' ||
    '(status VARCHAR2(4000), total NUMBER(19), qty NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'out' || ' ' ||
    '(status VARCHAR2(4000), total NUMBER(19), qty NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'cheap' || ' ' ||
    '(status VARCHAR2(4000), total NUMBER(19), qty NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

BEGIN
  EXECUTE IMMEDIATE 'CREATE TABLE ' || 'bad' || ' ' ||
    '(status VARCHAR2(4000), total NUMBER(19), qty NUMBER(10))';
EXCEPTION WHEN OTHERS THEN
  IF SQLCODE <> -955 THEN RAISE; END IF;
END;
/

SET TRANSACTION READ WRITE;
ALTER SESSION SET NLS_COMP = BINARY NLS_SORT = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = 'GREGORIAN';

-- Delete the old rows of sink 'bad'.
LOCK TABLE bad IN EXCLUSIVE MODE;
DELETE FROM bad;

-- Delete the old rows of sink 'cheap'.
LOCK TABLE cheap IN EXCLUSIVE MODE;
DELETE FROM cheap;

-- Delete the old rows of sink 'out'.
LOCK TABLE out IN EXCLUSIVE MODE;
DELETE FROM out;

-- Delete the old rows of sink 'closed'.
LOCK TABLE closed IN EXCLUSIVE MODE;
DELETE FROM closed;

-- Add the rows of sink 'closed'.
INSERT INTO closed (status, total, qty)
SELECT status, total, qty
FROM "ORA$PTT_pipefold_closed";

-- Add the rows of sink 'out'.
INSERT INTO out (status, total, qty)
SELECT status, total, qty
FROM "ORA$PTT_pipefold_out";

-- Add the rows of sink 'cheap'.
INSERT INTO cheap (status, total, qty)
SELECT status, total, qty
FROM "ORA$PTT_pipefold_cheap";

-- Add the rows of sink 'bad'.
INSERT INTO bad (status, total, qty)
SELECT status, total, qty
FROM "ORA$PTT_pipefold_bad";

COMMIT;

DROP TABLE "ORA$PTT_pipefold_bad";
DROP TABLE "ORA$PTT_pipefold_cheap";
DROP TABLE "ORA$PTT_pipefold_out";
DROP TABLE "ORA$PTT_pipefold_closed";

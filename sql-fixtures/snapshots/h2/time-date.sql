-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off good.
MERGE INTO pipefold_locks KEY (id) VALUES (1700738374863275184, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Check the rows of stage 'text', and fail at a bad one.
WITH pf_typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\z') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS INTEGER) > EXTRACT(DAY FROM LAST_DAY(CAST(LEFT(x, 8) || '01' AS DATE))) THEN FALSE
        ELSE TRUE
      END THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
pf_typed AS (
  SELECT x_date AS x
  FROM pf_typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS VARCHAR)) AS INTEGER) AS message
FROM pf_typed
WHERE x IS NOT NULL AND NOT (x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31');

-- Compute the rows of sink 'good'.
CREATE LOCAL TEMPORARY TABLE pipefold_good TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\z') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS INTEGER) > EXTRACT(DAY FROM LAST_DAY(CAST(LEFT(x, 8) || '01' AS DATE))) THEN FALSE
        ELSE TRUE
      END THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
pf_typed AS (
  SELECT x_date AS x
  FROM pf_typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CASE
    WHEN x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31'
      THEN TO_CHAR(CAST(x AS TIMESTAMP), 'YYYY-MM-DD')
  END AS x
FROM pf_typed;

-- Compute the rows of sink 'bad'.
CREATE LOCAL TEMPORARY TABLE pipefold_bad TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    x,
    CASE
      WHEN CASE
        WHEN (x REGEXP '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\z') IS NOT TRUE THEN FALSE
        WHEN LEFT(x, 4) = '0000' THEN FALSE
        WHEN CAST(SUBSTRING(x, 9, 2) AS INTEGER) > EXTRACT(DAY FROM LAST_DAY(CAST(LEFT(x, 8) || '01' AS DATE))) THEN FALSE
        ELSE TRUE
      END THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
)
SELECT x
FROM pf_typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'GOOD'), (CURRENT_SCHEMA, 'BAD'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'GOOD'), (CURRENT_SCHEMA, 'BAD'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (x VARCHAR);

CREATE TABLE IF NOT EXISTS bad (x VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off good.
MERGE INTO pipefold_locks KEY (id) VALUES (1700738374863275184, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pipefold_bad;
DROP TABLE IF EXISTS pipefold_good;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off first_table.
MERGE INTO pipefold_locks KEY (id) VALUES (1001768636256982342, RANDOM_UUID());

-- Keep other runs off result.
MERGE INTO pipefold_locks KEY (id) VALUES (1208218507400114295, RANDOM_UUID());

-- Compute the rows of sink 'out'.
CREATE LOCAL TEMPORARY TABLE pipefold_out TRANSACTIONAL AS
SELECT k, n
FROM src;

-- Check the rows of sink 'out', and fail at a bad one.
WITH pf_out_count AS (
  SELECT COUNT(*) AS row_count
  FROM pipefold_out
)
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' has too few rows: ' || CAST(row_count AS VARCHAR) || ', and its minRows is 2') AS INTEGER) AS message
FROM pf_out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
CREATE LOCAL TEMPORARY TABLE pipefold_first TRANSACTIONAL AS
SELECT k, n
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'FIRST_TABLE'), (CURRENT_SCHEMA, 'RESULT'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'FIRST_TABLE'), (CURRENT_SCHEMA, 'RESULT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS first_table (k VARCHAR, n INTEGER);

CREATE TABLE IF NOT EXISTS result (k VARCHAR, n INTEGER);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off first_table.
MERGE INTO pipefold_locks KEY (id) VALUES (1001768636256982342, RANDOM_UUID());

-- Keep other runs off result.
MERGE INTO pipefold_locks KEY (id) VALUES (1208218507400114295, RANDOM_UUID());

-- Delete the old rows of sink 'out'.
DELETE FROM result;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM result;

-- Delete the old rows of sink 'first'.
DELETE FROM first_table;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''first'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM first_table;

-- Add the rows of sink 'first'.
INSERT INTO first_table (k, n)
SELECT k, n
FROM pipefold_first;

-- Add the rows of sink 'out'.
INSERT INTO result (k, n)
SELECT k, n
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_first;
DROP TABLE IF EXISTS pipefold_out;

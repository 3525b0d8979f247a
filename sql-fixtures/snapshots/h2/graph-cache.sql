-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_twice.
MERGE INTO pipefold_locks KEY (id) VALUES (2381558988780942507, RANDOM_UUID());

-- Keep other runs off out_text.
MERGE INTO pipefold_locks KEY (id) VALUES (9016786840765109301, RANDOM_UUID());

-- Compute the rows of source 'src'.
CREATE LOCAL TEMPORARY TABLE pipefold_src TRANSACTIONAL AS
SELECT n
FROM src;

-- Compute the rows of stage 'text'.
CREATE LOCAL TEMPORARY TABLE pipefold_text TRANSACTIONAL AS
-- text: Numbers as text
SELECT CAST(n AS VARCHAR) AS n
FROM pipefold_src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_TEXT'), (CURRENT_SCHEMA, 'OUT_TWICE'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_TEXT'), (CURRENT_SCHEMA, 'OUT_TWICE'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_text (n VARCHAR);

CREATE TABLE IF NOT EXISTS out_twice (n VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_twice.
MERGE INTO pipefold_locks KEY (id) VALUES (2381558988780942507, RANDOM_UUID());

-- Keep other runs off out_text.
MERGE INTO pipefold_locks KEY (id) VALUES (9016786840765109301, RANDOM_UUID());

-- Delete the old rows of sink 'out_twice'.
DELETE FROM out_twice;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_twice'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_twice;

-- Delete the old rows of sink 'out_text'.
DELETE FROM out_text;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_text'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_text;

-- Add the rows of sink 'out_text'.
INSERT INTO out_text (n)
SELECT n
FROM pipefold_text;

-- Add the rows of sink 'out_twice'.
INSERT INTO out_twice (n)
SELECT n
FROM pipefold_text
UNION ALL
SELECT n
FROM pipefold_text;

COMMIT;

DROP TABLE IF EXISTS pipefold_text;
DROP TABLE IF EXISTS pipefold_src;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off in_all.
MERGE INTO pipefold_locks KEY (id) VALUES (3477876665303096167, RANDOM_UUID());

-- Keep other runs off in_two.
MERGE INTO pipefold_locks KEY (id) VALUES (6221337775171389985, RANDOM_UUID());

-- Compute the rows of sink 'in_all'.
CREATE LOCAL TEMPORARY TABLE pipefold_in_all TRANSACTIONAL AS
WITH pf_all_keys AS (
  SELECT STRINGTOUTF8(s) AS s, n
  FROM big
  INTERSECT
  SELECT STRINGTOUTF8(s) AS s, n
  FROM bigger
  INTERSECT
  SELECT STRINGTOUTF8(s) AS s, n
  FROM small
)
SELECT UTF8TOSTRING(s) AS s, n
FROM pf_all_keys;

-- Compute the rows of sink 'in_two'.
CREATE LOCAL TEMPORARY TABLE pipefold_in_two TRANSACTIONAL AS
WITH pf_two_keys AS (
  SELECT STRINGTOUTF8(s) AS s, n
  FROM big
  INTERSECT
  SELECT STRINGTOUTF8(s) AS s, n
  FROM small
)
SELECT UTF8TOSTRING(s) AS s, n
FROM pf_two_keys;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'IN_ALL'), (CURRENT_SCHEMA, 'IN_TWO'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'IN_ALL'), (CURRENT_SCHEMA, 'IN_TWO'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS in_all (s VARCHAR, n INTEGER);

CREATE TABLE IF NOT EXISTS in_two (s VARCHAR, n INTEGER);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off in_all.
MERGE INTO pipefold_locks KEY (id) VALUES (3477876665303096167, RANDOM_UUID());

-- Keep other runs off in_two.
MERGE INTO pipefold_locks KEY (id) VALUES (6221337775171389985, RANDOM_UUID());

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''in_two'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM in_two;

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''in_all'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM in_all;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

COMMIT;

DROP TABLE IF EXISTS pipefold_in_two;
DROP TABLE IF EXISTS pipefold_in_all;

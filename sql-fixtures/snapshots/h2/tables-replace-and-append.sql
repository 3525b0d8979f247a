-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off replaced.
MERGE INTO pipefold_locks KEY (id) VALUES (359359474974162583, RANDOM_UUID());

-- Keep other runs off made.
MERGE INTO pipefold_locks KEY (id) VALUES (2860005265443976019, RANDOM_UUID());

-- Keep other runs off appended.
MERGE INTO pipefold_locks KEY (id) VALUES (3266722468350122278, RANDOM_UUID());

-- Keep other runs off begun.
MERGE INTO pipefold_locks KEY (id) VALUES (7863388038948703801, RANDOM_UUID());

-- Compute the rows of sink 'replaced'.
CREATE LOCAL TEMPORARY TABLE pipefold_replaced TRANSACTIONAL AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'appended'.
CREATE LOCAL TEMPORARY TABLE pipefold_appended TRANSACTIONAL AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'made'.
CREATE LOCAL TEMPORARY TABLE pipefold_made TRANSACTIONAL AS
SELECT n
FROM numbers;

-- Compute the rows of sink 'begun'.
CREATE LOCAL TEMPORARY TABLE pipefold_begun TRANSACTIONAL AS
SELECT n
FROM numbers;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'REPLACED'), (CURRENT_SCHEMA, 'MADE'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'REPLACED'), (CURRENT_SCHEMA, 'MADE'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS replaced (n INTEGER);

CREATE TABLE IF NOT EXISTS appended (n INTEGER);

CREATE TABLE IF NOT EXISTS made (n INTEGER);

CREATE TABLE IF NOT EXISTS begun (n INTEGER);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off replaced.
MERGE INTO pipefold_locks KEY (id) VALUES (359359474974162583, RANDOM_UUID());

-- Keep other runs off made.
MERGE INTO pipefold_locks KEY (id) VALUES (2860005265443976019, RANDOM_UUID());

-- Keep other runs off appended.
MERGE INTO pipefold_locks KEY (id) VALUES (3266722468350122278, RANDOM_UUID());

-- Keep other runs off begun.
MERGE INTO pipefold_locks KEY (id) VALUES (7863388038948703801, RANDOM_UUID());

-- Delete the old rows of sink 'made'.
DELETE FROM made;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''made'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM made;

-- Delete the old rows of sink 'replaced'.
DELETE FROM replaced;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''replaced'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM replaced;

-- Add the rows of sink 'replaced'.
INSERT INTO replaced (n)
SELECT n
FROM pipefold_replaced;

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM pipefold_appended;

-- Add the rows of sink 'made'.
INSERT INTO made (n)
SELECT n
FROM pipefold_made;

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM pipefold_begun;

COMMIT;

DROP TABLE IF EXISTS pipefold_begun;
DROP TABLE IF EXISTS pipefold_made;
DROP TABLE IF EXISTS pipefold_appended;
DROP TABLE IF EXISTS pipefold_replaced;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_outer.
MERGE INTO pipefold_locks KEY (id) VALUES (2967728441191803990, RANDOM_UUID());

-- Keep other runs off out_i.
MERGE INTO pipefold_locks KEY (id) VALUES (3869879092662613767, RANDOM_UUID());

-- Compute the rows of sink 'out_i'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_i TRANSACTIONAL AS
WITH pf_u AS (
  SELECT n
  FROM one
  UNION ALL
  SELECT n
  FROM two
)
SELECT n
FROM pf_u
INTERSECT
SELECT n
FROM two;

-- Compute the rows of sink 'out_outer'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_outer TRANSACTIONAL AS
WITH pf_inner AS (
  SELECT n
  FROM both_
  EXCEPT
  SELECT n
  FROM two
)
SELECT n
FROM both_
EXCEPT
SELECT n
FROM pf_inner;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_I'), (CURRENT_SCHEMA, 'OUT_OUTER'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_I'), (CURRENT_SCHEMA, 'OUT_OUTER'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_i (n INTEGER);

CREATE TABLE IF NOT EXISTS out_outer (n INTEGER);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_outer.
MERGE INTO pipefold_locks KEY (id) VALUES (2967728441191803990, RANDOM_UUID());

-- Keep other runs off out_i.
MERGE INTO pipefold_locks KEY (id) VALUES (3869879092662613767, RANDOM_UUID());

-- Delete the old rows of sink 'out_outer'.
DELETE FROM out_outer;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_outer'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_outer;

-- Delete the old rows of sink 'out_i'.
DELETE FROM out_i;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_i'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_i;

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM pipefold_out_i;

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM pipefold_out_outer;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_outer;
DROP TABLE IF EXISTS pipefold_out_i;

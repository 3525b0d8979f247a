-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off keys_out.
MERGE INTO pipefold_locks KEY (id) VALUES (3519149024192002615, RANDOM_UUID());

-- Compute the rows of sink 'keys_out'.
CREATE LOCAL TEMPORARY TABLE pipefold_keys_out TRANSACTIONAL AS
SELECT UTF8TOSTRING(STRINGTOUTF8(words.k)) AS k
FROM words
GROUP BY STRINGTOUTF8(words.k);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'KEYS_OUT'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'KEYS_OUT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS keys_out (k VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off keys_out.
MERGE INTO pipefold_locks KEY (id) VALUES (3519149024192002615, RANDOM_UUID());

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''keys_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM keys_out;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM pipefold_keys_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_keys_out;

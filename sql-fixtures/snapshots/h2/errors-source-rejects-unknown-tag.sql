-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_src.
MERGE INTO pipefold_locks KEY (id) VALUES (1167864953446726184, RANDOM_UUID());

-- Keep other runs off out_src_error.
MERGE INTO pipefold_locks KEY (id) VALUES (4884313163272581816, RANDOM_UUID());

-- Compute the rows of sink 'out_src'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_src TRANSACTIONAL AS
SELECT
  id,
  CASE
    WHEN STRINGTOUTF8(x__tag) = STRINGTOUTF8('int') AND x__int IS NOT NULL THEN 'int'
    WHEN STRINGTOUTF8(x__tag) = STRINGTOUTF8('string') AND x__string IS NOT NULL
      THEN 'string'
  END AS x__tag,
  CASE WHEN STRINGTOUTF8(x__tag) = STRINGTOUTF8('int') THEN x__int END AS x__int,
  CASE WHEN STRINGTOUTF8(x__tag) = STRINGTOUTF8('string') THEN x__string END AS x__string
FROM things
WHERE x__tag IS NULL OR STRINGTOUTF8(x__tag) IN (STRINGTOUTF8('int'), STRINGTOUTF8('string'));

-- Compute the rows of sink 'out_src_error'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_src_error TRANSACTIONAL AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE STRINGTOUTF8(x__tag) NOT IN (STRINGTOUTF8('int'), STRINGTOUTF8('string'));

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_SRC'), (CURRENT_SCHEMA, 'OUT_SRC_ERROR'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_SRC'), (CURRENT_SCHEMA, 'OUT_SRC_ERROR'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_src (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);

CREATE TABLE IF NOT EXISTS out_src_error (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_src.
MERGE INTO pipefold_locks KEY (id) VALUES (1167864953446726184, RANDOM_UUID());

-- Keep other runs off out_src_error.
MERGE INTO pipefold_locks KEY (id) VALUES (4884313163272581816, RANDOM_UUID());

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_src_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_src_error;

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_src'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_src;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_src_error;
DROP TABLE IF EXISTS pipefold_out_src;

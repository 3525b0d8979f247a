-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off kept_out.
MERGE INTO pipefold_locks KEY (id) VALUES (6094543064001285893, RANDOM_UUID());

-- Compute the rows of sink 'kept_out'.
CREATE LOCAL TEMPORARY TABLE pipefold_kept_out TRANSACTIONAL AS
WITH pf_kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY STRINGTOUTF8(g) ORDER BY i DESC NULLS LAST, STRINGTOUTF8(s) NULLS LAST) AS place
  FROM src
)
SELECT g, i, s
FROM pf_kept_ranked
WHERE place = 1;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'KEPT_OUT'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'KEPT_OUT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS kept_out (g VARCHAR, i INTEGER, s VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off kept_out.
MERGE INTO pipefold_locks KEY (id) VALUES (6094543064001285893, RANDOM_UUID());

-- Delete the old rows of sink 'kept_out'.
DELETE FROM kept_out;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''kept_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM kept_out;

-- Add the rows of sink 'kept_out'.
INSERT INTO kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_kept_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_kept_out;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_wide.
MERGE INTO pipefold_locks KEY (id) VALUES (822752357290328392, RANDOM_UUID());

-- Check the rows of stage 'wide', and fail at a bad one.
WITH pf_wide_rows AS (
  SELECT
    STRINGTOUTF8(id) AS id,
    STRINGTOUTF8(name) AS name,
    STRINGTOUTF8("VALUE") AS "VALUE"
  FROM src
  WHERE id IS NOT NULL
),
pf_wide_counts AS (
  SELECT id, name, COUNT(*) AS row_count
  FROM pf_wide_rows
  WHERE name = STRINGTOUTF8('Colour')
  GROUP BY id, name
)
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'stage ''wide'' has several rows for "' || LEFT(UTF8TOSTRING(name), 200) || '" where id is "' || LEFT(UTF8TOSTRING(id), 200) || '", and onDuplicate is fail') AS INTEGER) AS message
FROM pf_wide_counts
WHERE row_count > 1;

-- Compute the rows of sink 'out_wide'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_wide TRANSACTIONAL AS
WITH pf_wide_rows AS (
  SELECT
    STRINGTOUTF8(id) AS id,
    STRINGTOUTF8(name) AS name,
    STRINGTOUTF8("VALUE") AS "VALUE"
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  UTF8TOSTRING(pf_wide_rows.id) AS id,
  UTF8TOSTRING(MAX(CASE WHEN pf_wide_rows.name = STRINGTOUTF8('Colour') THEN pf_wide_rows."VALUE" END)) AS "Colour"
FROM pf_wide_rows
GROUP BY pf_wide_rows.id;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_WIDE'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_WIDE'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_wide (id VARCHAR, "Colour" VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_wide.
MERGE INTO pipefold_locks KEY (id) VALUES (822752357290328392, RANDOM_UUID());

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, "Colour")
SELECT id, "Colour"
FROM pipefold_out_wide;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_wide;

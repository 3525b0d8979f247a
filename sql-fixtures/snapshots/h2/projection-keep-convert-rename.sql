-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_p.
MERGE INTO pipefold_locks KEY (id) VALUES (985558816706775794, RANDOM_UUID());

-- Compute the rows of sink 'out_p'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_p TRANSACTIONAL AS
SELECT id, CAST(cost AS DOUBLE PRECISION) AS price
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_P'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_P'));

-- Fail if a column of the table would round its values.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_p'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'REAL' THEN -2 WHEN 'DOUBLE PRECISION' THEN -1 ELSE COALESCE(numeric_scale, datetime_precision) END AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'OUT_P'
) kept
WHERE digits <> -1 AND column_name IN ('price');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (id VARCHAR, price DOUBLE PRECISION);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_p.
MERGE INTO pipefold_locks KEY (id) VALUES (985558816706775794, RANDOM_UUID());

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p;

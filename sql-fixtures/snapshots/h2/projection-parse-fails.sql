-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_typed.
MERGE INTO pipefold_locks KEY (id) VALUES (7935353863829091948, RANDOM_UUID());

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'stage ''typed'' cannot convert field ''amount'' to long: "' || LEFT(amount, 200) || '"') AS INTEGER) AS message
FROM src
WHERE amount IS NOT NULL
  AND NOT ((CAST(CASE WHEN amount REGEXP '^[+-]?0*[0-9]{1,19}\z' THEN amount END AS NUMERIC)
    BETWEEN -9223372036854775808 AND 9223372036854775807) IS TRUE);

-- Compute the rows of sink 'out_typed'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_typed TRANSACTIONAL AS
SELECT
  CASE
    WHEN (CAST(CASE WHEN amount REGEXP '^[+-]?0*[0-9]{1,19}\z' THEN amount END AS NUMERIC)
      BETWEEN -9223372036854775808 AND 9223372036854775807) IS TRUE THEN CAST(amount AS BIGINT)
  END AS amount
FROM src;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_TYPED'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_TYPED'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (amount BIGINT);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_typed.
MERGE INTO pipefold_locks KEY (id) VALUES (7935353863829091948, RANDOM_UUID());

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (amount)
SELECT amount
FROM pipefold_out_typed;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_typed;

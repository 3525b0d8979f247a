-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_typed_error.
MERGE INTO pipefold_locks KEY (id) VALUES (5379763768360090288, RANDOM_UUID());

-- Keep other runs off out_typed.
MERGE INTO pipefold_locks KEY (id) VALUES (7935353863829091948, RANDOM_UUID());

-- Compute the rows of sink 'out_typed'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_typed TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN (CAST(CASE WHEN amount REGEXP '^[+-]?0*[0-9]{1,10}\z' THEN amount END AS BIGINT)
        BETWEEN -2147483648 AND 2147483647) IS TRUE THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT amount_int AS n
FROM pf_typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_typed_error TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN (CAST(CASE WHEN amount REGEXP '^[+-]?0*[0-9]{1,10}\z' THEN amount END AS BIGINT)
        BETWEEN -2147483648 AND 2147483647) IS TRUE THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM src
)
SELECT id, amount
FROM pf_typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_TYPED'), (CURRENT_SCHEMA, 'OUT_TYPED_ERROR'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_TYPED'), (CURRENT_SCHEMA, 'OUT_TYPED_ERROR'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (n INTEGER);

CREATE TABLE IF NOT EXISTS out_typed_error (id INTEGER, amount VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_typed_error.
MERGE INTO pipefold_locks KEY (id) VALUES (5379763768360090288, RANDOM_UUID());

-- Keep other runs off out_typed.
MERGE INTO pipefold_locks KEY (id) VALUES (7935353863829091948, RANDOM_UUID());

-- Delete the old rows of sink 'out_typed_error'.
DELETE FROM out_typed_error;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_typed_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_typed_error;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM pipefold_out_typed;

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_out_typed_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_typed_error;
DROP TABLE IF EXISTS pipefold_out_typed;

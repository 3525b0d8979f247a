-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_p.
MERGE INTO pipefold_locks KEY (id) VALUES (985558816706775794, RANDOM_UUID());

-- Keep other runs off out_p_error.
MERGE INTO pipefold_locks KEY (id) VALUES (5998273546677396532, RANDOM_UUID());

-- Compute the rows of sink 'out_p'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_p TRANSACTIONAL AS
WITH pf_p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN (ABS(CAST(CASE
        WHEN x REGEXP '(?-i)^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *\z'
          THEN REPLACE(x, 'Infinity', '0')
      END AS DOUBLE PRECISION)) <> CAST('Infinity' AS DOUBLE PRECISION)) IS TRUE THEN CAST(x AS DOUBLE PRECISION)
    END AS x_double
  FROM src
)
SELECT was, x_double AS x
FROM pf_p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_p_error TRANSACTIONAL AS
WITH pf_p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN (ABS(CAST(CASE
        WHEN x REGEXP '(?-i)^ *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *\z'
          THEN REPLACE(x, 'Infinity', '0')
      END AS DOUBLE PRECISION)) <> CAST('Infinity' AS DOUBLE PRECISION)) IS TRUE THEN CAST(x AS DOUBLE PRECISION)
    END AS x_double
  FROM src
)
SELECT was, x
FROM pf_p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_P'), (CURRENT_SCHEMA, 'OUT_P_ERROR'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_P'), (CURRENT_SCHEMA, 'OUT_P_ERROR'));

-- Fail if a column of the table would round its values.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_p'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'REAL' THEN -2 WHEN 'DOUBLE PRECISION' THEN -1 ELSE COALESCE(numeric_scale, datetime_precision) END AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'OUT_P'
) kept
WHERE digits <> -1 AND column_name IN ('x');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (was VARCHAR, x DOUBLE PRECISION);

CREATE TABLE IF NOT EXISTS out_p_error (was VARCHAR, x VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_p.
MERGE INTO pipefold_locks KEY (id) VALUES (985558816706775794, RANDOM_UUID());

-- Keep other runs off out_p_error.
MERGE INTO pipefold_locks KEY (id) VALUES (5998273546677396532, RANDOM_UUID());

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_p_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_p_error;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p_error;
DROP TABLE IF EXISTS pipefold_out_p;

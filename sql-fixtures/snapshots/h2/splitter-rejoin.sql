-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_texts_error.
MERGE INTO pipefold_locks KEY (id) VALUES (8418158801295459315, RANDOM_UUID());

-- Keep other runs off out_merged.
MERGE INTO pipefold_locks KEY (id) VALUES (8940552252381042528, RANDOM_UUID());

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || LEFT(x__tag, 200) || '"') AS INTEGER) AS message
FROM src
WHERE STRINGTOUTF8(x__tag) NOT IN (STRINGTOUTF8('int'), STRINGTOUTF8('string'));

-- Compute the rows of sink 'out_merged'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_merged TRANSACTIONAL AS
WITH pf_texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN (CAST(CASE WHEN x__string REGEXP '^[+-]?0*[0-9]{1,19}\z' THEN x__string END AS NUMERIC)
        BETWEEN -9223372036854775808 AND 9223372036854775807) IS TRUE THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE STRINGTOUTF8(x__tag) = STRINGTOUTF8('string') AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS BIGINT) AS x
FROM src
WHERE STRINGTOUTF8(x__tag) = STRINGTOUTF8('int') AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM pf_texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_texts_error TRANSACTIONAL AS
WITH pf_texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN (CAST(CASE WHEN x__string REGEXP '^[+-]?0*[0-9]{1,19}\z' THEN x__string END AS NUMERIC)
        BETWEEN -9223372036854775808 AND 9223372036854775807) IS TRUE THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE STRINGTOUTF8(x__tag) = STRINGTOUTF8('string') AND x__string IS NOT NULL
)
SELECT id, x
FROM pf_texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_MERGED'), (CURRENT_SCHEMA, 'OUT_TEXTS_ERROR'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_MERGED'), (CURRENT_SCHEMA, 'OUT_TEXTS_ERROR'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_merged (id INTEGER, x BIGINT);

CREATE TABLE IF NOT EXISTS out_texts_error (id INTEGER, x VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_texts_error.
MERGE INTO pipefold_locks KEY (id) VALUES (8418158801295459315, RANDOM_UUID());

-- Keep other runs off out_merged.
MERGE INTO pipefold_locks KEY (id) VALUES (8940552252381042528, RANDOM_UUID());

-- Delete the old rows of sink 'out_texts_error'.
DELETE FROM out_texts_error;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_texts_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_texts_error;

-- Delete the old rows of sink 'out_merged'.
DELETE FROM out_merged;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_merged'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_merged;

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM pipefold_out_merged;

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM pipefold_out_texts_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_texts_error;
DROP TABLE IF EXISTS pipefold_out_merged;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_greatest.
MERGE INTO pipefold_locks KEY (id) VALUES (1038869605441032302, RANDOM_UUID());

-- Keep other runs off out_latest.
MERGE INTO pipefold_locks KEY (id) VALUES (1834759517313793209, RANDOM_UUID());

-- Compute the rows of stage 'latest'.
CREATE LOCAL TEMPORARY TABLE pipefold_latest_latest TRANSACTIONAL AS
WITH pf_latest_rows AS (
  SELECT
    STRINGTOUTF8(id) AS id,
    STRINGTOUTF8(attribute) AS attribute,
    STRINGTOUTF8("VALUE") AS "VALUE",
    seen
  FROM src
  WHERE id IS NOT NULL
),
pf_latest_ranked AS (
  SELECT
    id,
    attribute,
    "VALUE",
    RANK() OVER (PARTITION BY id, attribute ORDER BY seen DESC NULLS LAST) AS place
  FROM pf_latest_rows
)
SELECT id, attribute, "VALUE"
FROM pf_latest_ranked
WHERE place = 1;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH pf_latest_ranges AS (
  SELECT id, attribute, MIN("VALUE") AS least_value, MAX("VALUE") AS greatest_value
  FROM pipefold_latest_latest
  WHERE attribute IN (STRINGTOUTF8('A'), STRINGTOUTF8('B'))
  GROUP BY id, attribute
)
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'stage ''latest'' has different values for "' || LEFT(UTF8TOSTRING(attribute), 200) || '" where id is "' || LEFT(UTF8TOSTRING(id), 200) || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie') AS INTEGER) AS message
FROM pf_latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_greatest TRANSACTIONAL AS
WITH pf_greatest_rows AS (
  SELECT
    STRINGTOUTF8(id) AS id,
    STRINGTOUTF8(attribute) AS attribute,
    STRINGTOUTF8("VALUE") AS "VALUE"
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  UTF8TOSTRING(pf_greatest_rows.id) AS id,
  UTF8TOSTRING(MAX(CASE
    WHEN pf_greatest_rows.attribute = STRINGTOUTF8('A') THEN pf_greatest_rows."VALUE"
  END)) AS a,
  UTF8TOSTRING(MAX(CASE
    WHEN pf_greatest_rows.attribute = STRINGTOUTF8('B') THEN pf_greatest_rows."VALUE"
  END)) AS b
FROM pf_greatest_rows
GROUP BY pf_greatest_rows.id;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_GREATEST'), (CURRENT_SCHEMA, 'OUT_LATEST'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_GREATEST'), (CURRENT_SCHEMA, 'OUT_LATEST'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_greatest (id VARCHAR, a VARCHAR, b VARCHAR);

CREATE TABLE IF NOT EXISTS out_latest (id VARCHAR, a VARCHAR, b VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_greatest.
MERGE INTO pipefold_locks KEY (id) VALUES (1038869605441032302, RANDOM_UUID());

-- Keep other runs off out_latest.
MERGE INTO pipefold_locks KEY (id) VALUES (1834759517313793209, RANDOM_UUID());

-- Delete the old rows of sink 'out_latest'.
DELETE FROM out_latest;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_latest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_latest;

-- Delete the old rows of sink 'out_greatest'.
DELETE FROM out_greatest;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_greatest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_greatest;

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, a, b)
SELECT id, a, b
FROM pipefold_out_greatest;

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, a, b)
SELECT
  UTF8TOSTRING(pipefold_latest_latest.id) AS id,
  UTF8TOSTRING(MAX(CASE
    WHEN pipefold_latest_latest.attribute = STRINGTOUTF8('A')
      THEN pipefold_latest_latest."VALUE"
  END)) AS a,
  UTF8TOSTRING(MAX(CASE
    WHEN pipefold_latest_latest.attribute = STRINGTOUTF8('B')
      THEN pipefold_latest_latest."VALUE"
  END)) AS b
FROM pipefold_latest_latest
GROUP BY pipefold_latest_latest.id;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_greatest;
DROP TABLE IF EXISTS pipefold_latest_latest;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off good.
MERGE INTO pipefold_locks KEY (id) VALUES (1700738374863275184, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Compute the rows of sink 'good'.
CREATE LOCAL TEMPORARY TABLE pipefold_good TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    x,
    CASE WHEN LENGTH(x) <= 1000 AND x REGEXP '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\z' THEN
      CASE WHEN ABS(CAST(x AS DECFLOAT)) < 1000 AND CAST(x AS DECFLOAT) = TRUNC(CAST(x AS DECFLOAT), 2)
        THEN CAST(CAST(x AS DECFLOAT) AS NUMERIC(5, 2))
      END
    END AS x_decimal
  FROM stored
)
SELECT CAST(CAST(x_decimal AS NUMERIC(5, 2)) AS VARCHAR) AS x
FROM pf_typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE LOCAL TEMPORARY TABLE pipefold_bad TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    x,
    CASE WHEN LENGTH(x) <= 1000 AND x REGEXP '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\z' THEN
      CASE WHEN ABS(CAST(x AS DECFLOAT)) < 1000 AND CAST(x AS DECFLOAT) = TRUNC(CAST(x AS DECFLOAT), 2)
        THEN CAST(CAST(x AS DECFLOAT) AS NUMERIC(5, 2))
      END
    END AS x_decimal
  FROM stored
)
SELECT x
FROM pf_typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'GOOD'), (CURRENT_SCHEMA, 'BAD'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'GOOD'), (CURRENT_SCHEMA, 'BAD'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS good (x VARCHAR);

CREATE TABLE IF NOT EXISTS bad (x VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off good.
MERGE INTO pipefold_locks KEY (id) VALUES (1700738374863275184, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pipefold_bad;
DROP TABLE IF EXISTS pipefold_good;

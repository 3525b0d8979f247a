-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out.
MERGE INTO pipefold_locks KEY (id) VALUES (5820457064979840211, RANDOM_UUID());

-- Compute the rows of sink 'out'.
CREATE LOCAL TEMPORARY TABLE pipefold_out TRANSACTIONAL AS
WITH pf_w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS "QTY_long",
    CASE WHEN qty IS NULL THEN '0' END AS qty_2,
    CASE
      WHEN (CAST(CASE WHEN id REGEXP '^[+-]?0*[0-9]{1,10}\z' THEN id END AS BIGINT)
        BETWEEN -2147483648 AND 2147483647) IS TRUE THEN CAST(id AS INTEGER)
    END AS id_int,
    CAST(code AS VARCHAR) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a' END AS code0
  FROM src
),
pf_w_values_2 AS (
  SELECT
    id,
    "QTY_long",
    qty_2,
    id_int,
    CASE
      WHEN (CAST(CASE WHEN qty_2 REGEXP '^[+-]?0*[0-9]{1,19}\z' THEN qty_2 END AS NUMERIC)
        BETWEEN -9223372036854775808 AND 9223372036854775807) IS TRUE THEN CAST(qty_2 AS BIGINT)
    END AS "QTY_long0",
    COALESCE(code_string, code0) AS code1
  FROM pf_w_values_1
)
SELECT
  COALESCE("QTY_long", "QTY_long0") AS qty,
  id_int AS id,
  code1 AS code,
  CAST(NULL AS VARCHAR) AS note
FROM pf_w_values_2
WHERE ("QTY_long0" IS NOT NULL
    OR qty_2 IS NULL
    OR CHAR_LENGTH(LTRIM(qty_2, U&' \0009\000D\000A')) = 0)
  AND (id_int IS NOT NULL OR id IS NULL OR CHAR_LENGTH(LTRIM(id, U&' \0009\000D\000A')) = 0)
  AND id_int IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out (qty BIGINT, id INTEGER, code VARCHAR, note VARCHAR);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out.
MERGE INTO pipefold_locks KEY (id) VALUES (5820457064979840211, RANDOM_UUID());

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (qty, id, code, note)
SELECT qty, id, code, note
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_out;

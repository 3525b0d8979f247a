-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off totals_out.
MERGE INTO pipefold_locks KEY (id) VALUES (9174741162341685491, RANDOM_UUID());

-- Compute the rows of sink 'totals_out'.
CREATE LOCAL TEMPORARY TABLE pipefold_totals_out TRANSACTIONAL AS
WITH pf_totals_rows AS (
  SELECT STRINGTOUTF8(g) AS g, i, CASE WHEN i IS NULL THEN 1 END AS i_missing, b
  FROM src
)
SELECT
  UTF8TOSTRING(pf_totals_rows.g) AS g,
  COUNT(*) AS rows,
  COUNT(pf_totals_rows.i) AS known,
  COUNT(pf_totals_rows.i_missing) AS gaps,
  CAST(COUNT(DISTINCT pf_totals_rows.i) AS INTEGER) AS kinds,
  CAST(SUM(pf_totals_rows.i) AS BIGINT) AS i,
  CAST(SUM(pf_totals_rows.i) AS DOUBLE PRECISION) / CAST(COUNT(pf_totals_rows.i) AS DOUBLE PRECISION) AS mean,
  MIN(pf_totals_rows.i) AS least,
  MAX(pf_totals_rows.i) AS most,
  COALESCE(MIN(pf_totals_rows.b), TRUE) AS every,
  COALESCE(MAX(pf_totals_rows.b), FALSE) AS "SOME"
FROM pf_totals_rows
GROUP BY pf_totals_rows.g;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'TOTALS_OUT'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'TOTALS_OUT'));

-- Fail if a column of the table would round its values.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''totals_out'' has a column that would round its values; compile with --url, which tests each value') AS INTEGER)
FROM (
  SELECT LOWER(column_name) AS column_name,
    CASE data_type WHEN 'REAL' THEN -2 WHEN 'DOUBLE PRECISION' THEN -1 ELSE COALESCE(numeric_scale, datetime_precision) END AS digits
  FROM information_schema.columns
  WHERE table_schema = CURRENT_SCHEMA AND table_name = 'TOTALS_OUT'
) kept
WHERE digits <> -1 AND column_name IN ('mean');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS totals_out (
  g VARCHAR,
  rows BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INTEGER,
  i BIGINT,
  mean DOUBLE PRECISION,
  least INTEGER,
  most INTEGER,
  every BOOLEAN,
  "SOME" BOOLEAN
);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off totals_out.
MERGE INTO pipefold_locks KEY (id) VALUES (9174741162341685491, RANDOM_UUID());

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''totals_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM totals_out;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, rows, known, gaps, kinds, i, mean, least, most, every, "SOME")
SELECT g, rows, known, gaps, kinds, i, mean, least, most, every, "SOME"
FROM pipefold_totals_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_totals_out;

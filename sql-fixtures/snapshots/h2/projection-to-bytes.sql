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
SELECT
  CASE b WHEN TRUE THEN X'FF' WHEN FALSE THEN X'00' END AS b,
  CAST(CAST(i AS INTEGER) AS VARBINARY) AS i,
  CAST(CAST(l AS BIGINT) AS VARBINARY) AS l,
  CASE f
    WHEN 0 THEN X'00000000'
    WHEN CAST('NaN' AS REAL) THEN X'7FC00000'
    WHEN CAST('Infinity' AS REAL) THEN X'7F800000'
    WHEN CAST('-Infinity' AS REAL) THEN X'FF800000'
    ELSE CAST(CAST(
      CASE WHEN f < 0 THEN -POWER(2, 31) ELSE 0 END
      + POWER(2, 23) * (GREATEST(FLOOR(LOG(2, ABS(NULLIF(f, 0)))), -126) + 126)
      + ABS(f) * POWER(2, 23 - GREATEST(FLOOR(LOG(2, ABS(NULLIF(f, 0)))), -126))
    AS INTEGER) AS VARBINARY)
  END AS f,
  CASE d
    WHEN CAST('NaN' AS DOUBLE PRECISION) THEN X'7FF8000000000000'
    WHEN CAST('Infinity' AS DOUBLE PRECISION) THEN X'7FF0000000000000'
    WHEN CAST('-Infinity' AS DOUBLE PRECISION) THEN X'FFF0000000000000'
    ELSE SUBSTRING(CAST(CAST('POINT (' || d || ' 0)' AS GEOMETRY) AS VARBINARY) FROM 6 FOR 8)
  END AS d,
  STRINGTOUTF8(s) AS s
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

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (
  b VARBINARY,
  i VARBINARY,
  l VARBINARY,
  f VARBINARY,
  d VARBINARY,
  s VARBINARY
);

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
INSERT INTO out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_wide.
MERGE INTO pipefold_locks KEY (id) VALUES (822752357290328392, RANDOM_UUID());

-- Keep other runs off out_rejected.
MERGE INTO pipefold_locks KEY (id) VALUES (5144657586515531349, RANDOM_UUID());

-- Keep other runs off out_typed.
MERGE INTO pipefold_locks KEY (id) VALUES (7935353863829091948, RANDOM_UUID());

-- Check the rows of stage 'wide', and fail at a bad one.
WITH pf_wide_rows AS (
  SELECT STRINGTOUTF8(k) AS k, STRINGTOUTF8(n) AS n, STRINGTOUTF8(v) AS v
  FROM src
  WHERE k IS NOT NULL
),
pf_wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM pf_wide_rows
  WHERE n = STRINGTOUTF8('x')
  GROUP BY k, n
)
SELECT
  CAST(SIGNAL('45000', 'pipefold: ' || 'stage ''wide'' has different values for "' || LEFT(UTF8TOSTRING(n), 200) || '" where k is "' || LEFT(UTF8TOSTRING(k), 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS INTEGER) AS message
FROM pf_wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_typed'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_typed TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN (CAST(CASE WHEN n REGEXP '^[+-]?0*[0-9]{1,10}\z' THEN n END AS BIGINT)
        BETWEEN -2147483648 AND 2147483647) IS TRUE THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN STRINGTOUTF8(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (STRINGTOUTF8('true'), STRINGTOUTF8('t'), STRINGTOUTF8('yes'), STRINGTOUTF8('y'), STRINGTOUTF8('1'))
        THEN TRUE
      WHEN STRINGTOUTF8(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (STRINGTOUTF8('false'), STRINGTOUTF8('f'), STRINGTOUTF8('no'), STRINGTOUTF8('n'), STRINGTOUTF8('0'))
        THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT k, n_int AS n, v_boolean AS v
FROM pf_typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);

-- Compute the rows of sink 'out_wide'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_wide TRANSACTIONAL AS
WITH pf_wide_rows AS (
  SELECT STRINGTOUTF8(k) AS k, STRINGTOUTF8(n) AS n, STRINGTOUTF8(v) AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT
  UTF8TOSTRING(pf_wide_rows.k) AS k,
  UTF8TOSTRING(MAX(CASE WHEN pf_wide_rows.n = STRINGTOUTF8('x') THEN pf_wide_rows.v END)) AS x
FROM pf_wide_rows
GROUP BY pf_wide_rows.k;

-- Compute the rows of sink 'out_rejected'.
CREATE LOCAL TEMPORARY TABLE pipefold_out_rejected TRANSACTIONAL AS
WITH pf_typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN (CAST(CASE WHEN n REGEXP '^[+-]?0*[0-9]{1,10}\z' THEN n END AS BIGINT)
        BETWEEN -2147483648 AND 2147483647) IS TRUE THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN STRINGTOUTF8(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (STRINGTOUTF8('true'), STRINGTOUTF8('t'), STRINGTOUTF8('yes'), STRINGTOUTF8('y'), STRINGTOUTF8('1'))
        THEN TRUE
      WHEN STRINGTOUTF8(TRANSLATE(v, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')) IN (STRINGTOUTF8('false'), STRINGTOUTF8('f'), STRINGTOUTF8('no'), STRINGTOUTF8('n'), STRINGTOUTF8('0'))
        THEN FALSE
    END AS v_boolean
  FROM src
)
SELECT
  k,
  n,
  v,
  CASE
    WHEN n IS NOT NULL AND n_int IS NULL
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "' || REGEXP_REPLACE(n, '(?s)^.{0,' || (1 - 1) || '}+(.{0,' || 200 || '}+).*', '$1') || '"'
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "' || REGEXP_REPLACE(v, '(?s)^.{0,' || (1 - 1) || '}+(.{0,' || 200 || '}+).*', '$1') || '"'
  END AS why,
  CAST(1 AS INTEGER) AS code,
  'typed' AS stage
FROM pf_typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS INTEGER) AS code,
  'wide' AS stage
FROM src
WHERE k IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'OUT_TYPED'),
    (CURRENT_SCHEMA, 'OUT_WIDE'),
    (CURRENT_SCHEMA, 'OUT_REJECTED'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'OUT_TYPED'),
    (CURRENT_SCHEMA, 'OUT_WIDE'),
    (CURRENT_SCHEMA, 'OUT_REJECTED'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (k VARCHAR, n INTEGER, v BOOLEAN);

CREATE TABLE IF NOT EXISTS out_wide (k VARCHAR, x VARCHAR);

CREATE TABLE IF NOT EXISTS out_rejected (
  k VARCHAR,
  n VARCHAR,
  v VARCHAR,
  why VARCHAR,
  code INTEGER,
  stage VARCHAR
);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out_wide.
MERGE INTO pipefold_locks KEY (id) VALUES (822752357290328392, RANDOM_UUID());

-- Keep other runs off out_rejected.
MERGE INTO pipefold_locks KEY (id) VALUES (5144657586515531349, RANDOM_UUID());

-- Keep other runs off out_typed.
MERGE INTO pipefold_locks KEY (id) VALUES (7935353863829091948, RANDOM_UUID());

-- Delete the old rows of sink 'out_rejected'.
DELETE FROM out_rejected;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_rejected'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_rejected;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_wide;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (k, n, v)
SELECT k, n, v
FROM pipefold_out_typed;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (k, x)
SELECT k, x
FROM pipefold_out_wide;

-- Add the rows of sink 'out_rejected'.
INSERT INTO out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM pipefold_out_rejected;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_rejected;
DROP TABLE IF EXISTS pipefold_out_wide;
DROP TABLE IF EXISTS pipefold_out_typed;

-- Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.
-- Pipeline pipeline, for h2.

CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID);
SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out.
MERGE INTO pipefold_locks KEY (id) VALUES (5820457064979840211, RANDOM_UUID());

-- Keep other runs off cheap.
MERGE INTO pipefold_locks KEY (id) VALUES (6206819431138082854, RANDOM_UUID());

-- Keep other runs off closed.
MERGE INTO pipefold_locks KEY (id) VALUES (6502011634056116135, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Compute the rows of sink 'closed'.
CREATE LOCAL TEMPORARY TABLE pipefold_closed TRANSACTIONAL AS
SELECT status, total, qty
FROM orders
WHERE CASE
  WHEN STRINGTOUTF8(status) IN (STRINGTOUTF8('new'), STRINGTOUTF8('paid')) AND qty >= 0
    THEN 1
  ELSE 0
END = 0;

-- Compute the rows of sink 'out'.
CREATE LOCAL TEMPORARY TABLE pipefold_out TRANSACTIONAL AS
WITH pf_dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE STRINGTOUTF8(status) IN (STRINGTOUTF8('new'), STRINGTOUTF8('paid')) AND qty >= 0
),
pf_dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM pf_dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM pf_dear_accepted
WHERE condition_quotient > 100;

-- Compute the rows of sink 'cheap'.
CREATE LOCAL TEMPORARY TABLE pipefold_cheap TRANSACTIONAL AS
WITH pf_dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE STRINGTOUTF8(status) IN (STRINGTOUTF8('new'), STRINGTOUTF8('paid')) AND qty >= 0
),
pf_dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM pf_dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM pf_dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'bad'.
CREATE LOCAL TEMPORARY TABLE pipefold_bad TRANSACTIONAL AS
WITH pf_dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE STRINGTOUTF8(status) IN (STRINGTOUTF8('new'), STRINGTOUTF8('paid')) AND qty >= 0
)
SELECT status, total, qty
FROM pf_dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert') AS INTEGER)
FROM information_schema.referential_constraints link
JOIN information_schema.table_constraints child
  ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
JOIN information_schema.table_constraints parent
  ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
  AND (parent.table_schema, parent.table_name) IN ((CURRENT_SCHEMA, 'CLOSED'),
    (CURRENT_SCHEMA, 'OUT'),
    (CURRENT_SCHEMA, 'CHEAP'),
    (CURRENT_SCHEMA, 'BAD'))
  AND (child.table_schema, child.table_name) NOT IN ((CURRENT_SCHEMA, 'CLOSED'),
    (CURRENT_SCHEMA, 'OUT'),
    (CURRENT_SCHEMA, 'CHEAP'),
    (CURRENT_SCHEMA, 'BAD'));

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS closed (status VARCHAR, total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS out (status VARCHAR, total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS cheap (status VARCHAR, total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS bad (status VARCHAR, total BIGINT, qty INTEGER);

SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;
BEGIN;
SET TIME ZONE 'UTC';

-- Keep other runs off out.
MERGE INTO pipefold_locks KEY (id) VALUES (5820457064979840211, RANDOM_UUID());

-- Keep other runs off cheap.
MERGE INTO pipefold_locks KEY (id) VALUES (6206819431138082854, RANDOM_UUID());

-- Keep other runs off closed.
MERGE INTO pipefold_locks KEY (id) VALUES (6502011634056116135, RANDOM_UUID());

-- Keep other runs off bad.
MERGE INTO pipefold_locks KEY (id) VALUES (7930717936928205835, RANDOM_UUID());

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM bad;

-- Delete the old rows of sink 'cheap'.
DELETE FROM cheap;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''cheap'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM cheap;

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM out;

-- Delete the old rows of sink 'closed'.
DELETE FROM closed;
SELECT CAST(SIGNAL('45000', 'pipefold: ' || 'sink ''closed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some') AS INTEGER)
FROM closed;

-- Add the rows of sink 'closed'.
INSERT INTO closed (status, total, qty)
SELECT status, total, qty
FROM pipefold_closed;

-- Add the rows of sink 'out'.
INSERT INTO out (status, total, qty)
SELECT status, total, qty
FROM pipefold_out;

-- Add the rows of sink 'cheap'.
INSERT INTO cheap (status, total, qty)
SELECT status, total, qty
FROM pipefold_cheap;

-- Add the rows of sink 'bad'.
INSERT INTO bad (status, total, qty)
SELECT status, total, qty
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pipefold_bad;
DROP TABLE IF EXISTS pipefold_cheap;
DROP TABLE IF EXISTS pipefold_out;
DROP TABLE IF EXISTS pipefold_closed;

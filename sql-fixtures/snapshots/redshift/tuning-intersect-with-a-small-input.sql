-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'in_all'.
CREATE TEMPORARY TABLE pipefold_in_all AS
WITH all_keys AS (
  SELECT TO_VARBYTE(s, 'utf8') AS s, n
  FROM big
  INTERSECT
  SELECT TO_VARBYTE(s, 'utf8') AS s, n
  FROM bigger
  INTERSECT
  SELECT TO_VARBYTE(s, 'utf8') AS s, n
  FROM small
)
SELECT FROM_VARBYTE(s, 'utf8') AS s, n
FROM all_keys;

-- Compute the rows of sink 'in_two'.
CREATE TEMPORARY TABLE pipefold_in_two AS
WITH two_keys AS (
  SELECT TO_VARBYTE(s, 'utf8') AS s, n
  FROM big
  INTERSECT
  SELECT TO_VARBYTE(s, 'utf8') AS s, n
  FROM small
)
SELECT FROM_VARBYTE(s, 'utf8') AS s, n
FROM two_keys;

CREATE TABLE IF NOT EXISTS in_all (s VARCHAR(MAX), n INTEGER);

CREATE TABLE IF NOT EXISTS in_two (s VARCHAR(MAX), n INTEGER);

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two;

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM pipefold_in_all;

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM pipefold_in_two;

COMMIT;

DROP TABLE IF EXISTS pipefold_in_two;
DROP TABLE IF EXISTS pipefold_in_all;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out_src'.
CREATE TEMPORARY TABLE pipefold_out_src AS
SELECT
  id,
  CASE
    WHEN TO_VARBYTE(x__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8') AND x__int IS NOT NULL
      THEN 'int'::VARCHAR
    WHEN TO_VARBYTE(x__tag, 'utf8') = TO_VARBYTE('string'::VARCHAR, 'utf8')
      AND x__string IS NOT NULL THEN 'string'::VARCHAR
  END AS x__tag,
  CASE
    WHEN TO_VARBYTE(x__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8') THEN x__int
  END AS x__int,
  CASE
    WHEN TO_VARBYTE(x__tag, 'utf8') = TO_VARBYTE('string'::VARCHAR, 'utf8') THEN x__string
  END AS x__string
FROM things
WHERE x__tag IS NULL
  OR TO_VARBYTE(x__tag, 'utf8') IN (TO_VARBYTE('int'::VARCHAR, 'utf8'), TO_VARBYTE('string'::VARCHAR, 'utf8'));

-- Compute the rows of sink 'out_src_error'.
CREATE TEMPORARY TABLE pipefold_out_src_error AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE TO_VARBYTE(x__tag, 'utf8') NOT IN (TO_VARBYTE('int'::VARCHAR, 'utf8'), TO_VARBYTE('string'::VARCHAR, 'utf8'));

CREATE TABLE IF NOT EXISTS out_src (
  id INTEGER,
  x__tag VARCHAR(MAX),
  x__int INTEGER,
  x__string VARCHAR(MAX)
);

CREATE TABLE IF NOT EXISTS out_src_error (
  id INTEGER,
  x__tag VARCHAR(MAX),
  x__int INTEGER,
  x__string VARCHAR(MAX)
);

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error;

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_src_error;
DROP TABLE IF EXISTS pipefold_out_src;

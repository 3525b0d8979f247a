-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out_src'.
CREATE TEMPORARY TABLE pipefold_out_src AS
SELECT
  id,
  CASE
    WHEN ENCODE(x__tag) = ENCODE('int') AND x__int IS NOT NULL THEN 'int'
    WHEN ENCODE(x__tag) = ENCODE('string') AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN ENCODE(x__tag) = ENCODE('int') THEN x__int END AS x__int,
  CASE WHEN ENCODE(x__tag) = ENCODE('string') THEN x__string END AS x__string
FROM things
WHERE x__tag IS NULL OR ENCODE(x__tag) IN (ENCODE('int'), ENCODE('string'));

-- Compute the rows of sink 'out_src_error'.
CREATE TEMPORARY TABLE pipefold_out_src_error AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE ENCODE(x__tag) NOT IN (ENCODE('int'), ENCODE('string'));

CREATE TABLE IF NOT EXISTS out_src (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);

CREATE TABLE IF NOT EXISTS out_src_error (id INTEGER, x__tag VARCHAR, x__int INTEGER, x__string VARCHAR);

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

DROP TABLE IF EXISTS temp.main.pipefold_out_src_error;
DROP TABLE IF EXISTS temp.main.pipefold_out_src;

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'in_all'.
CREATE TEMPORARY TABLE pipefold_in_all AS
WITH all_keys_input AS (
  SELECT ENCODE(s) AS s, n
  FROM big
),
all_keys_few AS (
  SELECT DISTINCT ENCODE(s) AS s, n
  FROM small
),
all_keys_input_2 AS (
  SELECT ENCODE(s) AS s, n
  FROM bigger
),
all_keys AS (
  SELECT all_keys_input.s, all_keys_input.n
  FROM all_keys_input
  JOIN all_keys_few ON all_keys_input.s IS NOT DISTINCT FROM all_keys_few.s
    AND all_keys_input.n IS NOT DISTINCT FROM all_keys_few.n
  INTERSECT
  SELECT all_keys_input_2.s, all_keys_input_2.n
  FROM all_keys_input_2
  JOIN all_keys_few ON all_keys_input_2.s IS NOT DISTINCT FROM all_keys_few.s
    AND all_keys_input_2.n IS NOT DISTINCT FROM all_keys_few.n
)
SELECT DECODE(s) AS s, n
FROM all_keys;

-- Compute the rows of sink 'in_two'.
CREATE TEMPORARY TABLE pipefold_in_two AS
WITH two_keys_few AS (
  SELECT DISTINCT ENCODE(s) AS s, n
  FROM small
),
two_keys_input AS (
  SELECT ENCODE(s) AS s, n
  FROM big
),
two_keys AS (
  SELECT s, n
  FROM two_keys_few
  INTERSECT
  SELECT two_keys_input.s, two_keys_input.n
  FROM two_keys_input
  JOIN two_keys_few ON two_keys_input.s IS NOT DISTINCT FROM two_keys_few.s
    AND two_keys_input.n IS NOT DISTINCT FROM two_keys_few.n
)
SELECT DECODE(s) AS s, n
FROM two_keys;

CREATE TABLE IF NOT EXISTS in_all (s VARCHAR, n INTEGER);

CREATE TABLE IF NOT EXISTS in_two (s VARCHAR, n INTEGER);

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

DROP TABLE IF EXISTS temp.main.pipefold_in_two;
DROP TABLE IF EXISTS temp.main.pipefold_in_all;

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src AS
SELECT n
FROM src;

-- Compute the rows of stage 'text'.
CREATE TEMPORARY TABLE pipefold_text AS
-- text: Numbers as text
SELECT CAST(n AS VARCHAR) AS n
FROM pipefold_src;

CREATE TABLE IF NOT EXISTS out_text (n VARCHAR);

CREATE TABLE IF NOT EXISTS out_twice (n VARCHAR);

-- Delete the old rows of sink 'out_twice'.
DELETE FROM out_twice;

-- Delete the old rows of sink 'out_text'.
DELETE FROM out_text;

-- Add the rows of sink 'out_text'.
INSERT INTO out_text (n)
SELECT n
FROM pipefold_text;

-- Add the rows of sink 'out_twice'.
INSERT INTO out_twice (n)
SELECT n
FROM pipefold_text
UNION ALL
SELECT n
FROM pipefold_text;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_text;
DROP TABLE IF EXISTS temp.main.pipefold_src;

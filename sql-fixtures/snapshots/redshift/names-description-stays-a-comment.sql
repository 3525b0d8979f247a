-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
-- p: */ it's ? ;
-- SELECT 1/0;
-- \q /* \ .
SELECT CAST(n AS BIGINT) AS n
FROM src;

CREATE TABLE IF NOT EXISTS out_p (n BIGINT);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (n)
SELECT n
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT id, CAST(cost AS DOUBLE PRECISION) AS price
FROM src;

CREATE TABLE IF NOT EXISTS out_p (id VARCHAR(MAX), price DOUBLE PRECISION);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_p;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'keys_out'.
CREATE TEMPORARY TABLE pipefold_keys_out AS
SELECT FROM_VARBYTE(TO_VARBYTE(words.k, 'utf8'), 'utf8') AS k
FROM words
GROUP BY TO_VARBYTE(words.k, 'utf8');

CREATE TABLE IF NOT EXISTS keys_out (k VARCHAR(MAX));

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM pipefold_keys_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_keys_out;

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'keys_out'.
CREATE TEMPORARY TABLE pipefold_keys_out AS
SELECT DECODE(ENCODE(words.k)) AS k
FROM words
GROUP BY ENCODE(words.k);

CREATE TABLE IF NOT EXISTS keys_out (k VARCHAR);

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM pipefold_keys_out;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_keys_out;

-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  CAST('pipefold: [' || 'stage ''typed'' cannot convert field ''amount'' to long: "'::VARCHAR || LEFT(amount, 200) || '"'::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM src
WHERE amount IS NOT NULL
  AND NOT (CAST(CASE
    WHEN COLLATE(amount, 'case_sensitive') ~ '^([+-]?0*[0-9]{1,19})$' AND COLLATE(amount, 'case_sensitive') !~ '[[:cntrl:]]' THEN amount ELSE '99999999999999999999'
  END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807);

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
SELECT
  CASE
    WHEN CAST(CASE
      WHEN COLLATE(amount, 'case_sensitive') ~ '^([+-]?0*[0-9]{1,19})$' AND COLLATE(amount, 'case_sensitive') !~ '[[:cntrl:]]' THEN amount ELSE '99999999999999999999'
    END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(amount AS BIGINT)
  END AS amount
FROM src;

CREATE TABLE IF NOT EXISTS out_typed (amount BIGINT);

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (amount)
SELECT amount
FROM pipefold_out_typed;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_typed;

-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  CAST('pipefold: ' || 'stage ''typed'' cannot convert field ''amount'' to long: "' || LEFT(amount, 200) || '"' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM src
WHERE amount IS NOT NULL
  AND NOT (CAST(CASE
    WHEN REGEXP_LIKE(COLLATE(amount, ''), '[+-]?0*[0-9]{1,19}') THEN amount ELSE '99999999999999999999'
  END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807);

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
SELECT
  CASE
    WHEN CAST(CASE
      WHEN REGEXP_LIKE(COLLATE(amount, ''), '[+-]?0*[0-9]{1,19}') THEN amount ELSE '99999999999999999999'
    END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(amount AS BIGINT)
  END AS amount
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_typed (amount BIGINT);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (amount)
SELECT amount
FROM pipefold_out_typed;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_typed;

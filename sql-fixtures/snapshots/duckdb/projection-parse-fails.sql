-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
SELECT
  CASE
    WHEN CASE
      WHEN ENCODE(TRY_CAST(amount AS BIGINT)::VARCHAR) = ENCODE(amount) THEN TRUE
      ELSE TRY_CAST(amount AS BIGINT) IS NOT NULL AND REGEXP_FULL_MATCH(amount, '[+-]?[0-9]+')
    END THEN CAST(amount AS BIGINT)
    WHEN amount IS NOT NULL
      THEN CAST(CAST(ERROR('pipefold: ' || 'stage ''typed'' cannot convert field ''amount'' to long: "' || LEFT(amount, 200) || '"') AS INTEGER) AS BIGINT)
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

DROP TABLE IF EXISTS temp.main.pipefold_out_typed;

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  CAST(FAIL('pipefold: ' || 'stage ''typed'' cannot convert field ''amount'' to long: "' || SUBSTR(amount, 1, 200) || '"') AS INTEGER) AS message
FROM src
WHERE amount IS NOT NULL
  AND NOT (REGEXP_LIKE(amount, '^[+-]?[0-9]+\z') AND TRY_CAST(amount AS BIGINT) IS NOT NULL);

DROP TABLE IF EXISTS pipefold_5623a109_1_work_out_typed;

-- Compute the rows of sink 'out_typed'.
CREATE TABLE pipefold_5623a109_1_work_out_typed AS
SELECT
  CASE
    WHEN REGEXP_LIKE(amount, '^[+-]?[0-9]+\z') AND TRY_CAST(amount AS BIGINT) IS NOT NULL
      THEN CAST(amount AS BIGINT)
  END AS amount
FROM src;

CREATE TABLE IF NOT EXISTS out_typed (amount BIGINT);
CREATE TABLE pipefold_5623a109_1_new_out_typed (LIKE out_typed INCLUDING PROPERTIES);

-- Add the rows of sink 'out_typed'.
INSERT INTO pipefold_5623a109_1_new_out_typed (amount)
SELECT amount
FROM pipefold_5623a109_1_work_out_typed;

ALTER TABLE out_typed RENAME TO pipefold_5623a109_1_old_out_typed;
ALTER TABLE pipefold_5623a109_1_new_out_typed RENAME TO out_typed;

DROP TABLE IF EXISTS pipefold_5623a109_1_old_out_typed;
DROP TABLE IF EXISTS pipefold_5623a109_1_new_out_typed;
DROP TABLE IF EXISTS pipefold_5623a109_1_work_out_typed;

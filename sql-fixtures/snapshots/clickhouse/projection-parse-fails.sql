-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''typed'' cannot convert field ''amount'' to long: "' || leftUTF8(src.amount, 200) || '"', '') || randomString(0), '!')) AS message
FROM src
WHERE src.amount IS NOT NULL
  AND NOT (match(src.amount, '^[+-]?[0-9]+$') AND CAST(src.amount AS Nullable(Int64)) IS NOT NULL);

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed ENGINE = MergeTree ORDER BY () AS
SELECT
  CASE
    WHEN match(src.amount, '^[+-]?[0-9]+$') AND CAST(src.amount AS Nullable(Int64)) IS NOT NULL
      THEN CAST(src.amount AS Nullable(Int64))
  END AS amount
FROM src;

CREATE TABLE IF NOT EXISTS out_typed (amount Nullable(Int64))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_typed'.
CREATE TABLE pipefold_5623a109_1_spare_out_typed AS out_typed;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_5623a109_1_spare_out_typed;
INSERT INTO pipefold_5623a109_1_spare_out_typed (amount)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_typed.amount
FROM pipefold_out_typed;
EXCHANGE TABLES pipefold_5623a109_1_spare_out_typed AND out_typed;

DROP TABLE IF EXISTS pipefold_5623a109_1_spare_out_typed;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_typed;

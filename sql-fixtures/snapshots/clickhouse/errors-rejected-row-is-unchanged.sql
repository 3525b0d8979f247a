-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    src.id,
    src.amount,
    CASE
      WHEN match(src.amount, '^[+-]?[0-9]+$') AND CAST(src.amount AS Nullable(Int32)) IS NOT NULL
        THEN CAST(src.amount AS Nullable(Int32))
    END AS amount_int
  FROM src
)
SELECT typed_tried.amount_int AS n
FROM typed_tried
WHERE typed_tried.amount IS NULL OR typed_tried.amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error'.
CREATE TEMPORARY TABLE pipefold_out_typed_error ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    src.id,
    src.amount,
    CASE
      WHEN match(src.amount, '^[+-]?[0-9]+$') AND CAST(src.amount AS Nullable(Int32)) IS NOT NULL
        THEN CAST(src.amount AS Nullable(Int32))
    END AS amount_int
  FROM src
)
SELECT typed_tried.id, typed_tried.amount
FROM typed_tried
WHERE typed_tried.amount IS NOT NULL AND typed_tried.amount_int IS NULL;

CREATE TABLE IF NOT EXISTS out_typed (n Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_typed_error (id Nullable(Int32), amount Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_typed'.
CREATE TABLE pipefold_f0a60e37_1_spare_out_typed AS out_typed;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_f0a60e37_1_spare_out_typed;
INSERT INTO pipefold_f0a60e37_1_spare_out_typed (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_typed.n
FROM pipefold_out_typed;
EXCHANGE TABLES pipefold_f0a60e37_1_spare_out_typed AND out_typed;

-- Replace the rows of sink 'out_typed_error'.
CREATE TABLE pipefold_f0a60e37_1_spare_out_typed_error AS out_typed_error;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_f0a60e37_1_spare_out_typed_error;
INSERT INTO pipefold_f0a60e37_1_spare_out_typed_error (id, amount)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_typed_error.id, pipefold_out_typed_error.amount
FROM pipefold_out_typed_error;
EXCHANGE TABLES pipefold_f0a60e37_1_spare_out_typed_error AND out_typed_error;

DROP TABLE IF EXISTS pipefold_f0a60e37_1_spare_out_typed_error;
DROP TABLE IF EXISTS pipefold_f0a60e37_1_spare_out_typed;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_typed_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_typed;

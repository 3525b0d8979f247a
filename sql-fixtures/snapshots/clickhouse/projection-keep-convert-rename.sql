-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p ENGINE = MergeTree ORDER BY () AS
SELECT src.id, CAST(src.cost AS Nullable(Float64)) AS price
FROM src;

-- Fail if a column of the table would round its values.
SELECT toInt32(parseDateTime('pipefold: ' || NULLIF('sink ''out_p'' has a column that would round its values; compile with --url, which tests each value', '') || randomString(0), '!'))
FROM (
  SELECT LOWER(name) AS column_name,
    multiIf(match(type, 'Float32'), -2, match(type, 'Float64'), -1, match(type, 'Date(32)?([)]|$)'), 0, toInt32(COALESCE(numeric_scale, datetime_precision))) AS digits
  FROM system.columns
  WHERE database = currentDatabase() AND table = 'out_p'
) kept
WHERE digits <> -1 AND column_name IN ('price');
CREATE TABLE IF NOT EXISTS out_p (id Nullable(String), price Nullable(Float64))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_p'.
CREATE TABLE pipefold_dfd83f95_1_spare_out_p AS out_p;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_dfd83f95_1_spare_out_p;
INSERT INTO pipefold_dfd83f95_1_spare_out_p (id, price)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_p.id, pipefold_out_p.price
FROM pipefold_out_p;
EXCHANGE TABLES pipefold_dfd83f95_1_spare_out_p AND out_p;

DROP TABLE IF EXISTS pipefold_dfd83f95_1_spare_out_p;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_p;

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p ENGINE = MergeTree ORDER BY () AS
WITH p_tried AS (
  SELECT
    src.was,
    src.x,
    CASE
      WHEN src.x >= -2147483648.5 AND src.x < 2147483647.5
        THEN accurateCastOrNull(FLOOR(src.x + src.x) - FLOOR(src.x), 'Int32')
    END AS x_int
  FROM src
)
SELECT p_tried.was, p_tried.x_int AS x
FROM p_tried
WHERE p_tried.x IS NULL OR p_tried.x_int IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error ENGINE = MergeTree ORDER BY () AS
WITH p_tried AS (
  SELECT
    src.was,
    src.x,
    CASE
      WHEN src.x >= -2147483648.5 AND src.x < 2147483647.5
        THEN accurateCastOrNull(FLOOR(src.x + src.x) - FLOOR(src.x), 'Int32')
    END AS x_int
  FROM src
)
SELECT p_tried.was, p_tried.x
FROM p_tried
WHERE p_tried.x IS NOT NULL AND p_tried.x_int IS NULL;

-- Fail if a column of the table would round its values.
SELECT toInt32(parseDateTime('pipefold: ' || NULLIF('sink ''out_p'' has a column that would round its values; compile with --url, which tests each value', '') || randomString(0), '!'))
FROM (
  SELECT LOWER(name) AS column_name,
    multiIf(match(type, 'Float32'), -2, match(type, 'Float64'), -1, match(type, 'Date(32)?([)]|$)'), 0, toInt32(COALESCE(numeric_scale, datetime_precision))) AS digits
  FROM system.columns
  WHERE database = currentDatabase() AND table = 'out_p'
) kept
WHERE digits <> -1 AND column_name IN ('was');

-- Fail if a column of the table would round its values.
SELECT toInt32(parseDateTime('pipefold: ' || NULLIF('sink ''out_p_error'' has a column that would round its values; compile with --url, which tests each value', '') || randomString(0), '!'))
FROM (
  SELECT LOWER(name) AS column_name,
    multiIf(match(type, 'Float32'), -2, match(type, 'Float64'), -1, match(type, 'Date(32)?([)]|$)'), 0, toInt32(COALESCE(numeric_scale, datetime_precision))) AS digits
  FROM system.columns
  WHERE database = currentDatabase() AND table = 'out_p_error'
) kept
WHERE digits <> -1 AND column_name IN ('was', 'x');

CREATE TABLE IF NOT EXISTS out_p (was Nullable(Float64), x Nullable(Int32))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_p_error (was Nullable(Float64), x Nullable(Float64))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_p'.
CREATE TABLE pipefold_576d1af8_1_spare_out_p AS out_p;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_576d1af8_1_spare_out_p;
INSERT INTO pipefold_576d1af8_1_spare_out_p (was, x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_p.was, pipefold_out_p.x
FROM pipefold_out_p;
EXCHANGE TABLES pipefold_576d1af8_1_spare_out_p AND out_p;

-- Replace the rows of sink 'out_p_error'.
CREATE TABLE pipefold_576d1af8_1_spare_out_p_error AS out_p_error;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_576d1af8_1_spare_out_p_error;
INSERT INTO pipefold_576d1af8_1_spare_out_p_error (was, x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_p_error.was, pipefold_out_p_error.x
FROM pipefold_out_p_error;
EXCHANGE TABLES pipefold_576d1af8_1_spare_out_p_error AND out_p_error;

DROP TABLE IF EXISTS pipefold_576d1af8_1_spare_out_p_error;
DROP TABLE IF EXISTS pipefold_576d1af8_1_spare_out_p;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_p_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_p;

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || leftUTF8(src.x__tag, 200) || '"', '') || randomString(0), '!')) AS message
FROM src
WHERE src.x__tag NOT IN ('int', 'string');

-- Compute the rows of sink 'out_merged'.
CREATE TEMPORARY TABLE pipefold_out_merged ENGINE = MergeTree ORDER BY () AS
WITH texts_tried AS (
  SELECT
    src.id,
    src.x__string AS x,
    CASE
      WHEN match(src.x__string, '^[+-]?[0-9]+$') AND CAST(src.x__string AS Nullable(Int64)) IS NOT NULL
        THEN CAST(src.x__string AS Nullable(Int64))
    END AS x_long
  FROM src
  WHERE src.x__tag = 'string' AND src.x__string IS NOT NULL
)
SELECT src.id, CAST(src.x__int AS Nullable(Int64)) AS x
FROM src
WHERE src.x__tag = 'int' AND src.x__int IS NOT NULL
UNION ALL
SELECT texts_tried.id, texts_tried.x_long AS x
FROM texts_tried
WHERE texts_tried.x IS NULL OR texts_tried.x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error'.
CREATE TEMPORARY TABLE pipefold_out_texts_error ENGINE = MergeTree ORDER BY () AS
WITH texts_tried AS (
  SELECT
    src.id,
    src.x__string AS x,
    CASE
      WHEN match(src.x__string, '^[+-]?[0-9]+$') AND CAST(src.x__string AS Nullable(Int64)) IS NOT NULL
        THEN CAST(src.x__string AS Nullable(Int64))
    END AS x_long
  FROM src
  WHERE src.x__tag = 'string' AND src.x__string IS NOT NULL
)
SELECT texts_tried.id, texts_tried.x
FROM texts_tried
WHERE texts_tried.x IS NOT NULL AND texts_tried.x_long IS NULL;

CREATE TABLE IF NOT EXISTS out_merged (id Nullable(Int32), x Nullable(Int64))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_texts_error (id Nullable(Int32), x Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_merged'.
CREATE TABLE pipefold_e9611239_1_spare_out_merged AS out_merged;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_e9611239_1_spare_out_merged;
INSERT INTO pipefold_e9611239_1_spare_out_merged (id, x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_merged.id, pipefold_out_merged.x
FROM pipefold_out_merged;
EXCHANGE TABLES pipefold_e9611239_1_spare_out_merged AND out_merged;

-- Replace the rows of sink 'out_texts_error'.
CREATE TABLE pipefold_e9611239_1_spare_out_texts_error AS out_texts_error;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_e9611239_1_spare_out_texts_error;
INSERT INTO pipefold_e9611239_1_spare_out_texts_error (id, x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_texts_error.id, pipefold_out_texts_error.x
FROM pipefold_out_texts_error;
EXCHANGE TABLES pipefold_e9611239_1_spare_out_texts_error AND out_texts_error;

DROP TABLE IF EXISTS pipefold_e9611239_1_spare_out_texts_error;
DROP TABLE IF EXISTS pipefold_e9611239_1_spare_out_merged;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_texts_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_merged;

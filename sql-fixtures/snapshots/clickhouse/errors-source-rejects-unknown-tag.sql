-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_src'.
CREATE TEMPORARY TABLE pipefold_out_src ENGINE = MergeTree ORDER BY () AS
SELECT
  things.id,
  CASE
    WHEN things.x__tag = 'int' AND things.x__int IS NOT NULL THEN 'int'
    WHEN things.x__tag = 'string' AND things.x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN things.x__tag = 'int' THEN things.x__int END AS x__int,
  CASE WHEN things.x__tag = 'string' THEN things.x__string END AS x__string
FROM things
WHERE things.x__tag IS NULL OR things.x__tag IN ('int', 'string');

-- Compute the rows of sink 'out_src_error'.
CREATE TEMPORARY TABLE pipefold_out_src_error ENGINE = MergeTree ORDER BY () AS
SELECT things.id, things.x__tag, things.x__int, things.x__string
FROM things
WHERE things.x__tag NOT IN ('int', 'string');

CREATE TABLE IF NOT EXISTS out_src (
  id Nullable(Int32),
  x__tag Nullable(String),
  x__int Nullable(Int32),
  x__string Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_src_error (
  id Nullable(Int32),
  x__tag Nullable(String),
  x__int Nullable(Int32),
  x__string Nullable(String)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_src'.
CREATE TABLE pipefold_5ccee88c_1_spare_out_src AS out_src;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_5ccee88c_1_spare_out_src;
INSERT INTO pipefold_5ccee88c_1_spare_out_src (id, x__tag, x__int, x__string)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_src.id,
  pipefold_out_src.x__tag,
  pipefold_out_src.x__int,
  pipefold_out_src.x__string
FROM pipefold_out_src;
EXCHANGE TABLES pipefold_5ccee88c_1_spare_out_src AND out_src;

-- Replace the rows of sink 'out_src_error'.
CREATE TABLE pipefold_5ccee88c_1_spare_out_src_error AS out_src_error;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_5ccee88c_1_spare_out_src_error;
INSERT INTO pipefold_5ccee88c_1_spare_out_src_error (id, x__tag, x__int, x__string)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_src_error.id,
  pipefold_out_src_error.x__tag,
  pipefold_out_src_error.x__int,
  pipefold_out_src_error.x__string
FROM pipefold_out_src_error;
EXCHANGE TABLES pipefold_5ccee88c_1_spare_out_src_error AND out_src_error;

DROP TABLE IF EXISTS pipefold_5ccee88c_1_spare_out_src_error;
DROP TABLE IF EXISTS pipefold_5ccee88c_1_spare_out_src;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_src_error;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_src;

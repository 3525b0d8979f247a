-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p ENGINE = MergeTree ORDER BY () AS
SELECT
  UNHEX(CASE WHEN src.b THEN 'ff' WHEN NOT src.b THEN '00' END) AS b,
  UNHEX(HEX(REVERSE(reinterpretAsFixedString(toInt32(src.i))))) AS i,
  UNHEX(HEX(REVERSE(reinterpretAsFixedString(toInt64(src.l))))) AS l,
  UNHEX(HEX(REVERSE(reinterpretAsFixedString(toFloat32(IF(isNaN(src.f), nan, src.f)))))) AS f,
  UNHEX(HEX(REVERSE(reinterpretAsFixedString(toFloat64(IF(isNaN(src.d), nan, src.d)))))) AS d,
  src.s AS s
FROM src;

CREATE TABLE IF NOT EXISTS out_p (
  b Nullable(String) COMMENT 'bytes',
  i Nullable(String) COMMENT 'bytes',
  l Nullable(String) COMMENT 'bytes',
  f Nullable(String) COMMENT 'bytes',
  d Nullable(String) COMMENT 'bytes',
  s Nullable(String) COMMENT 'bytes'
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_p'.
CREATE TABLE pipefold_dfd83f95_1_spare_out_p AS out_p;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_dfd83f95_1_spare_out_p;
INSERT INTO pipefold_dfd83f95_1_spare_out_p (b, i, l, f, d, s)
SETTINGS insert_null_as_default = 0
SELECT
  pipefold_out_p.b,
  pipefold_out_p.i,
  pipefold_out_p.l,
  pipefold_out_p.f,
  pipefold_out_p.d,
  pipefold_out_p.s
FROM pipefold_out_p;
EXCHANGE TABLES pipefold_dfd83f95_1_spare_out_p AND out_p;

DROP TABLE IF EXISTS pipefold_dfd83f95_1_spare_out_p;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_p;

-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'out_p'.
CREATE TABLE IDENTIFIER('pipefold_out_p' || pipefold_run) AS
SELECT
  CASE b WHEN TRUE THEN X'FF' WHEN FALSE THEN X'00' END AS b,
  UNHEX(LPAD(HEX(i & 4294967295), 8, '0')) AS i,
  UNHEX(LPAD(HEX(l), 16, '0')) AS l,
  UNHEX(LPAD(HEX(TRANSFORM(ARRAY(CAST(f AS DOUBLE)), x -> IF(CAST(x AS STRING) LIKE '-%', SHIFTLEFT(1L, 31), 0) + CASE
    WHEN ISNAN(x) THEN SHIFTLEFT(511L, 23 - 1)
    WHEN ABS(x) = DOUBLE('Infinity') THEN SHIFTLEFT(255L, 23)
    ELSE TRANSFORM(
      TRANSFORM(ARRAY(FLOOR(LOG2(ABS(x)) + 0.5)), e -> GREATEST(IF(ABS(x) < POWER(2, e), e - 1, e), -126)),
      e -> SHIFTLEFT(e + 126, 23) + FLOOR(ABS(x) / POWER(2, e) * POWER(2, 23)))[0]
  END)[0]), 8, '0')) AS f,
  UNHEX(LPAD(HEX(TRANSFORM(ARRAY(CAST(d AS DOUBLE)), x -> IF(CAST(x AS STRING) LIKE '-%', SHIFTLEFT(1L, 63), 0) + CASE
    WHEN ISNAN(x) THEN SHIFTLEFT(4095L, 52 - 1)
    WHEN ABS(x) = DOUBLE('Infinity') THEN SHIFTLEFT(2047L, 52)
    ELSE TRANSFORM(
      TRANSFORM(ARRAY(FLOOR(LOG2(ABS(x)) + 0.5)), e -> GREATEST(IF(ABS(x) < POWER(2, e), e - 1, e), -1022)),
      e -> SHIFTLEFT(e + 1022, 52) + FLOOR(ABS(x) / POWER(2, e) * POWER(2, 52)))[0]
  END)[0]), 16, '0')) AS d,
  CAST(s AS BINARY) AS s
FROM src;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out_p AS SELECT * FROM IDENTIFIER('pipefold_out_p' || pipefold_run);

CREATE TABLE IF NOT EXISTS out_p (b BINARY, i BINARY, l BINARY, f BINARY, d BINARY, s BINARY);

-- Replace the rows of sink 'out_p'.
INSERT OVERWRITE out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM pipefold_out_p;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_out_p' || pipefold_run);

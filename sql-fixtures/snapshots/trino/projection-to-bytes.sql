-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_dfd83f95_1_work_out_p;

-- Compute the rows of sink 'out_p'.
CREATE TABLE pipefold_dfd83f95_1_work_out_p AS
SELECT
  CASE b WHEN TRUE THEN X'FF' WHEN FALSE THEN X'00' END AS b,
  TO_BIG_ENDIAN_32(i) AS i,
  TO_BIG_ENDIAN_64(l) AS l,
  TO_IEEE754_32(IF(IS_NAN(f), REAL 'NaN', f)) AS f,
  TO_IEEE754_64(IF(IS_NAN(d), NAN(), d)) AS d,
  TO_UTF8(s) AS s
FROM src;

CREATE TABLE IF NOT EXISTS out_p (
  b VARBINARY,
  i VARBINARY,
  l VARBINARY,
  f VARBINARY,
  d VARBINARY,
  s VARBINARY
);
CREATE TABLE pipefold_dfd83f95_1_new_out_p (LIKE out_p INCLUDING PROPERTIES);

-- Add the rows of sink 'out_p'.
INSERT INTO pipefold_dfd83f95_1_new_out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM pipefold_dfd83f95_1_work_out_p;

ALTER TABLE out_p RENAME TO pipefold_dfd83f95_1_old_out_p;
ALTER TABLE pipefold_dfd83f95_1_new_out_p RENAME TO out_p;

DROP TABLE IF EXISTS pipefold_dfd83f95_1_old_out_p;
DROP TABLE IF EXISTS pipefold_dfd83f95_1_new_out_p;
DROP TABLE IF EXISTS pipefold_dfd83f95_1_work_out_p;

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  UNHEX(CASE b WHEN TRUE THEN 'ff' WHEN FALSE THEN '00' END) AS b,
  i::INTEGER::BIT::BLOB AS i,
  l::BIGINT::BIT::BLOB AS l,
  IF(ISNAN(f), 'NaN', f)::FLOAT::BIT::BLOB AS f,
  IF(ISNAN(d), 'NaN', d)::DOUBLE::BIT::BLOB AS d,
  ENCODE(s) AS s
FROM src;

CREATE TABLE IF NOT EXISTS out_p (b BLOB, i BLOB, l BLOB, f BLOB, d BLOB, s BLOB);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out_p;

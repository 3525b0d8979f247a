-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT
  id,
  CASE
    WHEN x = 0 OR ABS(x) >= 0.001 AND ABS(x) < 1e7 THEN CAST(x AS VARCHAR)
    WHEN ISNAN(x) THEN 'NaN'
    WHEN ISINF(x) THEN IF(x > 0, 'Infinity', '-Infinity')
    ELSE REGEXP_REPLACE(CASE x
      WHEN PRINTF('%.1e', x)::DOUBLE THEN PRINTF('%.1e', x)
          WHEN PRINTF('%.14e', x)::DOUBLE THEN PRINTF('%.14e', x)
          WHEN PRINTF('%.15e', x)::DOUBLE THEN PRINTF('%.15e', x)
          ELSE PRINTF('%.16e', x)
    END, '([.][0-9]+?)0*e[+]?(-?)0*', '\1E\2')
  END AS x
FROM src;

CREATE TABLE IF NOT EXISTS out_p (id INTEGER, x VARCHAR);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, x)
SELECT id, x
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out_p;

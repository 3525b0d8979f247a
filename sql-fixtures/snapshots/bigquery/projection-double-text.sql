-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMP TABLE pipefold_out_p AS
SELECT
  id,
  (SELECT CASE
      WHEN IS_NAN(x) THEN 'NaN'
      WHEN IS_INF(x) THEN IF(x > 0, 'Infinity', '-Infinity')
      WHEN x = 0 THEN IF(IEEE_DIVIDE(1, x) > 0, '0.0', '-0.0')
      WHEN ABS(x) >= 0.001 AND ABS(x) < 1e7
        THEN REGEXP_REPLACE(FORMAT('%.*g', GREATEST(n, 15), y), '^[^.]+$', r'\0.0')
      ELSE REGEXP_REPLACE(FORMAT('%.*e', n - 1, x), '([.][0-9]+?)0*e[+]?(-?)0*', r'\1E\2')
    END
    FROM UNNEST([x]) AS x, UNNEST([2, 15, 16, 17]) AS n, UNNEST([SAFE_CAST(FORMAT('%.*g', n, x) AS FLOAT64)]) AS y
    WHERE n = 17 OR x = y
    ORDER BY n LIMIT 1) AS x
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (id INT64, x STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p WHERE TRUE;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, x)
SELECT id, x
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_p;

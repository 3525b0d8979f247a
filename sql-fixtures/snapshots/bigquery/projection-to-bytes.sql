-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_p'.
CREATE TEMP TABLE pipefold_out_p AS
SELECT
  FROM_HEX(CASE b WHEN TRUE THEN 'ff' WHEN FALSE THEN '00' END) AS b,
  FROM_HEX(FORMAT('%08x', i & 0xFFFFFFFF)) AS i,
  FROM_HEX(FORMAT('%08x%08x', l >> 32, l & 0xFFFFFFFF)) AS l,
  (SELECT FROM_HEX(CASE
      WHEN IS_NAN(x) THEN '7fc00000'
      WHEN IS_INF(x) THEN '7f800000'
      ELSE FORMAT('%08x', (CAST(e + 126 AS INT64) << 23) + CAST(ABS(x) / POW(2, e) * POW(2, 23) AS INT64))
    END) | FROM_HEX(RPAD(IF(x < 0 OR IEEE_DIVIDE(1, x) < 0, '8', '0'), 8, '0'))
    FROM UNNEST([f]) AS x,
      UNNEST([LEAST(ROUND(LOG(GREATEST(ABS(x), POW(2, -126)), 2)), 127)]) AS near,
      UNNEST([IF(ABS(x) < POW(2, near) AND near > -126, near - 1, near)]) AS e) AS f,
  (SELECT FROM_HEX(CASE
      WHEN IS_NAN(x) THEN '7ff8000000000000'
      WHEN IS_INF(x) THEN '7ff0000000000000'
      ELSE FORMAT('%016x', (CAST(e + 1022 AS INT64) << 52) + CAST(ABS(x) / POW(2, e) * POW(2, 52) AS INT64))
    END) | FROM_HEX(RPAD(IF(x < 0 OR IEEE_DIVIDE(1, x) < 0, '8', '0'), 16, '0'))
    FROM UNNEST([d]) AS x,
      UNNEST([LEAST(ROUND(LOG(GREATEST(ABS(x), POW(2, -1022)), 2)), 1023)]) AS near,
      UNNEST([IF(ABS(x) < POW(2, near) AND near > -1022, near - 1, near)]) AS e) AS d,
  CAST(s AS BYTES) AS s
FROM src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_p (b BYTES, i BYTES, l BYTES, f BYTES, d BYTES, s BYTES);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p WHERE TRUE;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_p;

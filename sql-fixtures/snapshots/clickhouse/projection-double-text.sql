-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p ENGINE = MergeTree ORDER BY () AS
SELECT
  src.id,
  CASE
    WHEN src.x = 0 OR ABS(src.x) >= 0.001 AND ABS(src.x) < 1e7 THEN replaceRegexpOne(toString(src.x), '^-?[0-9]+$', '\\0.0')
    WHEN isNaN(src.x) THEN 'NaN'
    ELSE IF(src.x < 0, '-', '') || arrayMap(text -> CASE
      WHEN text = 'inf' THEN 'Infinity'
      WHEN text = '5e-324' THEN '4.9E-324'
      ELSE replaceRegexpOne(replaceRegexpAll(text, '^[0.]+|[.]|e.*', '') || '0', '^(.)(.+?)0*$', '\\1.\\2E')
        || toString(toInt32OrZero(extract(text, 'e(.*)')) + LENGTH(extract(text, '^[0-9]*')) - 1
          - LENGTH(extract(text, '^0([.]0*)')))
    END, [toString(ABS(src.x))])[1]
  END AS x
FROM src;

CREATE TABLE IF NOT EXISTS out_p (id Nullable(Int32), x Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_p'.
CREATE TABLE pipefold_dfd83f95_1_spare_out_p AS out_p;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_dfd83f95_1_spare_out_p;
INSERT INTO pipefold_dfd83f95_1_spare_out_p (id, x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_p.id, pipefold_out_p.x
FROM pipefold_out_p;
EXCHANGE TABLES pipefold_dfd83f95_1_spare_out_p AND out_p;

DROP TABLE IF EXISTS pipefold_dfd83f95_1_spare_out_p;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_p;

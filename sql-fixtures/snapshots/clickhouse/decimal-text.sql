-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    stored.x,
    CAST(NULLIF(extract(CASE WHEN LENGTH(stored.x) <= 1000 AND match(stored.x, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$') THEN
      extract(stored.x, '^-?') || arrayMap(
        (digits, point) -> '0' || rightPad(digits, GREATEST(point, 0), '0')
          || '.' || repeat('0', GREATEST(-point, 0)) || SUBSTRING(digits, GREATEST(point, 0) + 1),
        [replaceRegexpAll(stored.x, '[eE].*|[^0-9]', '')],
        [LENGTH(extract(stored.x, '^[+-]?([0-9]{0,1000})')) + toInt32OrZero(extract(stored.x, '[eE]([+-]?0*[0-9]{1,3})$'))])[1]
    END, '^(-?0*[0-9]{0,3}(?:[.][0-9]{0,2}0*)?)$'), '') AS Nullable(Decimal(5, 2))) AS x_decimal
  FROM stored
)
SELECT toDecimalString(typed_tried.x_decimal, 2) AS x
FROM typed_tried
WHERE typed_tried.x IS NULL OR typed_tried.x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    stored.x,
    CAST(NULLIF(extract(CASE WHEN LENGTH(stored.x) <= 1000 AND match(stored.x, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?$') THEN
      extract(stored.x, '^-?') || arrayMap(
        (digits, point) -> '0' || rightPad(digits, GREATEST(point, 0), '0')
          || '.' || repeat('0', GREATEST(-point, 0)) || SUBSTRING(digits, GREATEST(point, 0) + 1),
        [replaceRegexpAll(stored.x, '[eE].*|[^0-9]', '')],
        [LENGTH(extract(stored.x, '^[+-]?([0-9]{0,1000})')) + toInt32OrZero(extract(stored.x, '[eE]([+-]?0*[0-9]{1,3})$'))])[1]
    END, '^(-?0*[0-9]{0,3}(?:[.][0-9]{0,2}0*)?)$'), '') AS Nullable(Decimal(5, 2))) AS x_decimal
  FROM stored
)
SELECT typed_tried.x
FROM typed_tried
WHERE typed_tried.x IS NOT NULL AND typed_tried.x_decimal IS NULL;

CREATE TABLE IF NOT EXISTS good (x Nullable(String))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS bad (x Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'good'.
CREATE TABLE pipefold_3eb9713c_1_spare_good AS good;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_3eb9713c_1_spare_good;
INSERT INTO pipefold_3eb9713c_1_spare_good (x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_good.x
FROM pipefold_good;
EXCHANGE TABLES pipefold_3eb9713c_1_spare_good AND good;

-- Replace the rows of sink 'bad'.
CREATE TABLE pipefold_3eb9713c_1_spare_bad AS bad;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_3eb9713c_1_spare_bad;
INSERT INTO pipefold_3eb9713c_1_spare_bad (x)
SETTINGS insert_null_as_default = 0
SELECT pipefold_bad.x
FROM pipefold_bad;
EXCHANGE TABLES pipefold_3eb9713c_1_spare_bad AND bad;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_spare_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_spare_good;
DROP TEMPORARY TABLE IF EXISTS pipefold_bad;
DROP TEMPORARY TABLE IF EXISTS pipefold_good;

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    stored.x,
    CASE
      WHEN match(stored.x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$')
        AND stored.x >= '0001' AND LEFT(toString(toDateTime64OrNull(LEFT(stored.x, 10), 6, 'UTC')), 10) = LEFT(stored.x, 10)
        AND toUnixTimestamp64Micro(toDateTime64(subtractSeconds(toDateTime64OrNull(LEFT(stored.x, 10) || ' '
        || replaceRegexpOne(extract(stored.x, '^.{11}([0-9:.]+)'), '^..:..$', '\\0:00'), 6, 'UTC'),
        arrayMap(zone -> IF(zone LIKE '-%', -1, 1) * (toInt32OrZero(SUBSTRING(zone, 2, 2)) * 3600
          + toInt32OrZero(SUBSTRING(zone, 5, 2)) * 60 + toInt32OrZero(SUBSTRING(zone, 8, 2))),
          [extract(stored.x, '^.{11}[0-9:.]+(.*)')])[1]), 6))
        BETWEEN -62135596800000000 AND 253402300799999999 THEN subtractSeconds(toDateTime64OrNull(LEFT(stored.x, 10) || ' '
        || replaceRegexpOne(extract(stored.x, '^.{11}([0-9:.]+)'), '^..:..$', '\\0:00'), 6, 'UTC'),
        arrayMap(zone -> IF(zone LIKE '-%', -1, 1) * (toInt32OrZero(SUBSTRING(zone, 2, 2)) * 3600
          + toInt32OrZero(SUBSTRING(zone, 5, 2)) * 60 + toInt32OrZero(SUBSTRING(zone, 8, 2))),
          [extract(stored.x, '^.{11}[0-9:.]+(.*)')])[1])
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT typed_tried.x_timestamp AS x
  FROM typed_tried
  WHERE typed_tried.x IS NULL OR typed_tried.x_timestamp IS NOT NULL
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''text'' cannot convert field ''x'' to string: ' || toString(typed.x), '') || randomString(0), '!')) AS message
FROM typed
WHERE typed.x IS NOT NULL
  AND NOT (toUnixTimestamp64Micro(toDateTime64(typed.x, 6))
    BETWEEN -62135596800000000 AND 253402300799999999);

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    stored.x,
    CASE
      WHEN match(stored.x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$')
        AND stored.x >= '0001' AND LEFT(toString(toDateTime64OrNull(LEFT(stored.x, 10), 6, 'UTC')), 10) = LEFT(stored.x, 10)
        AND toUnixTimestamp64Micro(toDateTime64(subtractSeconds(toDateTime64OrNull(LEFT(stored.x, 10) || ' '
        || replaceRegexpOne(extract(stored.x, '^.{11}([0-9:.]+)'), '^..:..$', '\\0:00'), 6, 'UTC'),
        arrayMap(zone -> IF(zone LIKE '-%', -1, 1) * (toInt32OrZero(SUBSTRING(zone, 2, 2)) * 3600
          + toInt32OrZero(SUBSTRING(zone, 5, 2)) * 60 + toInt32OrZero(SUBSTRING(zone, 8, 2))),
          [extract(stored.x, '^.{11}[0-9:.]+(.*)')])[1]), 6))
        BETWEEN -62135596800000000 AND 253402300799999999 THEN subtractSeconds(toDateTime64OrNull(LEFT(stored.x, 10) || ' '
        || replaceRegexpOne(extract(stored.x, '^.{11}([0-9:.]+)'), '^..:..$', '\\0:00'), 6, 'UTC'),
        arrayMap(zone -> IF(zone LIKE '-%', -1, 1) * (toInt32OrZero(SUBSTRING(zone, 2, 2)) * 3600
          + toInt32OrZero(SUBSTRING(zone, 5, 2)) * 60 + toInt32OrZero(SUBSTRING(zone, 8, 2))),
          [extract(stored.x, '^.{11}[0-9:.]+(.*)')])[1])
    END AS x_timestamp
  FROM stored
),
typed AS (
  SELECT typed_tried.x_timestamp AS x
  FROM typed_tried
  WHERE typed_tried.x IS NULL OR typed_tried.x_timestamp IS NOT NULL
)
SELECT
  CASE
    WHEN toUnixTimestamp64Micro(toDateTime64(typed.x, 6))
      BETWEEN -62135596800000000 AND 253402300799999999 THEN REPLACE(REPLACE(toString(toDateTime64(typed.x, 6, 'UTC')), ' ', 'T') || 'Z', '.000000', '')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    stored.x,
    CASE
      WHEN match(stored.x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])[Tt ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})$')
        AND stored.x >= '0001' AND LEFT(toString(toDateTime64OrNull(LEFT(stored.x, 10), 6, 'UTC')), 10) = LEFT(stored.x, 10)
        AND toUnixTimestamp64Micro(toDateTime64(subtractSeconds(toDateTime64OrNull(LEFT(stored.x, 10) || ' '
        || replaceRegexpOne(extract(stored.x, '^.{11}([0-9:.]+)'), '^..:..$', '\\0:00'), 6, 'UTC'),
        arrayMap(zone -> IF(zone LIKE '-%', -1, 1) * (toInt32OrZero(SUBSTRING(zone, 2, 2)) * 3600
          + toInt32OrZero(SUBSTRING(zone, 5, 2)) * 60 + toInt32OrZero(SUBSTRING(zone, 8, 2))),
          [extract(stored.x, '^.{11}[0-9:.]+(.*)')])[1]), 6))
        BETWEEN -62135596800000000 AND 253402300799999999 THEN subtractSeconds(toDateTime64OrNull(LEFT(stored.x, 10) || ' '
        || replaceRegexpOne(extract(stored.x, '^.{11}([0-9:.]+)'), '^..:..$', '\\0:00'), 6, 'UTC'),
        arrayMap(zone -> IF(zone LIKE '-%', -1, 1) * (toInt32OrZero(SUBSTRING(zone, 2, 2)) * 3600
          + toInt32OrZero(SUBSTRING(zone, 5, 2)) * 60 + toInt32OrZero(SUBSTRING(zone, 8, 2))),
          [extract(stored.x, '^.{11}[0-9:.]+(.*)')])[1])
    END AS x_timestamp
  FROM stored
)
SELECT typed_tried.x
FROM typed_tried
WHERE typed_tried.x IS NOT NULL AND typed_tried.x_timestamp IS NULL;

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

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    stored.x,
    CASE
      WHEN match(stored.x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$')
        AND stored.x >= '0001' AND LEFT(toString(toDateTime64OrNull(LEFT(stored.x, 10), 6, 'UTC')), 10) = LEFT(stored.x, 10) THEN CASE
        WHEN stored.x < '1900' OR stored.x >= '2300'
          THEN toDate32(toInt32(parseDateTime('pipefold: ' || NULLIF('ClickHouse holds dates in the years 1900 to 2299, and not ' || stored.x, '') || randomString(0), '!')))
        ELSE toDate32OrNull(stored.x)
      END
    END AS x_date
  FROM stored
),
typed AS (
  SELECT typed_tried.x_date AS x
  FROM typed_tried
  WHERE typed_tried.x IS NULL OR typed_tried.x_date IS NOT NULL
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''text'' cannot convert field ''x'' to string: ' || toString(typed.x), '') || randomString(0), '!')) AS message
FROM typed
WHERE typed.x IS NOT NULL AND NOT (toInt32(typed.x) BETWEEN -719162 AND 2932896);

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    stored.x,
    CASE
      WHEN match(stored.x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$')
        AND stored.x >= '0001' AND LEFT(toString(toDateTime64OrNull(LEFT(stored.x, 10), 6, 'UTC')), 10) = LEFT(stored.x, 10) THEN CASE
        WHEN stored.x < '1900' OR stored.x >= '2300'
          THEN toDate32(toInt32(parseDateTime('pipefold: ' || NULLIF('ClickHouse holds dates in the years 1900 to 2299, and not ' || stored.x, '') || randomString(0), '!')))
        ELSE toDate32OrNull(stored.x)
      END
    END AS x_date
  FROM stored
),
typed AS (
  SELECT typed_tried.x_date AS x
  FROM typed_tried
  WHERE typed_tried.x IS NULL OR typed_tried.x_date IS NOT NULL
)
SELECT
  CASE WHEN toInt32(typed.x) BETWEEN -719162 AND 2932896 THEN toString(typed.x) END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad ENGINE = MergeTree ORDER BY () AS
WITH typed_tried AS (
  SELECT
    stored.x,
    CASE
      WHEN match(stored.x, '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$')
        AND stored.x >= '0001' AND LEFT(toString(toDateTime64OrNull(LEFT(stored.x, 10), 6, 'UTC')), 10) = LEFT(stored.x, 10) THEN CASE
        WHEN stored.x < '1900' OR stored.x >= '2300'
          THEN toDate32(toInt32(parseDateTime('pipefold: ' || NULLIF('ClickHouse holds dates in the years 1900 to 2299, and not ' || stored.x, '') || randomString(0), '!')))
        ELSE toDate32OrNull(stored.x)
      END
    END AS x_date
  FROM stored
)
SELECT typed_tried.x
FROM typed_tried
WHERE typed_tried.x IS NOT NULL AND typed_tried.x_date IS NULL;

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

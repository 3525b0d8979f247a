-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'closed'.
CREATE TEMPORARY TABLE pipefold_closed ENGINE = MergeTree ORDER BY () AS
SELECT orders.status, orders.total, orders.qty
FROM orders
WHERE CASE WHEN orders.status IN ('new', 'paid') AND orders.qty >= 0 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out ENGINE = MergeTree ORDER BY () AS
WITH dear_values AS (
  SELECT
    orders.status,
    orders.total,
    orders.qty,
    accurateCastOrNull(intDiv(toInt128(orders.total), NULLIF(CAST(orders.qty AS Nullable(Int64)), 0)), 'Int64') AS condition_quotient
  FROM orders
  WHERE orders.status IN ('new', 'paid') AND orders.qty >= 0
),
dear_accepted AS (
  SELECT
    dear_values.status,
    dear_values.total,
    dear_values.qty,
    dear_values.condition_quotient
  FROM dear_values
  WHERE NOT (dear_values.condition_quotient IS NULL
    AND dear_values.total IS NOT NULL
    AND dear_values.qty IS NOT NULL)
)
SELECT dear_accepted.status, dear_accepted.total, dear_accepted.qty
FROM dear_accepted
WHERE dear_accepted.condition_quotient > 100;

-- Compute the rows of sink 'cheap'.
CREATE TEMPORARY TABLE pipefold_cheap ENGINE = MergeTree ORDER BY () AS
WITH dear_values AS (
  SELECT
    orders.status,
    orders.total,
    orders.qty,
    accurateCastOrNull(intDiv(toInt128(orders.total), NULLIF(CAST(orders.qty AS Nullable(Int64)), 0)), 'Int64') AS condition_quotient
  FROM orders
  WHERE orders.status IN ('new', 'paid') AND orders.qty >= 0
),
dear_accepted AS (
  SELECT
    dear_values.status,
    dear_values.total,
    dear_values.qty,
    dear_values.condition_quotient
  FROM dear_values
  WHERE NOT (dear_values.condition_quotient IS NULL
    AND dear_values.total IS NOT NULL
    AND dear_values.qty IS NOT NULL)
)
SELECT dear_accepted.status, dear_accepted.total, dear_accepted.qty
FROM dear_accepted
WHERE CASE WHEN dear_accepted.condition_quotient > 100 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad ENGINE = MergeTree ORDER BY () AS
WITH dear_values AS (
  SELECT
    orders.status,
    orders.total,
    orders.qty,
    accurateCastOrNull(intDiv(toInt128(orders.total), NULLIF(CAST(orders.qty AS Nullable(Int64)), 0)), 'Int64') AS condition_quotient
  FROM orders
  WHERE orders.status IN ('new', 'paid') AND orders.qty >= 0
)
SELECT dear_values.status, dear_values.total, dear_values.qty
FROM dear_values
WHERE dear_values.condition_quotient IS NULL
  AND dear_values.total IS NOT NULL
  AND dear_values.qty IS NOT NULL;

CREATE TABLE IF NOT EXISTS closed (
  status Nullable(String),
  total Nullable(Int64),
  qty Nullable(Int32)
)
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out (
  status Nullable(String),
  total Nullable(Int64),
  qty Nullable(Int32)
)
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS cheap (
  status Nullable(String),
  total Nullable(Int64),
  qty Nullable(Int32)
)
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS bad (
  status Nullable(String),
  total Nullable(Int64),
  qty Nullable(Int32)
)
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'closed'.
CREATE TABLE pipefold_10e7aaac_1_spare_closed AS closed;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_10e7aaac_1_spare_closed;
INSERT INTO pipefold_10e7aaac_1_spare_closed (status, total, qty)
SETTINGS insert_null_as_default = 0
SELECT pipefold_closed.status, pipefold_closed.total, pipefold_closed.qty
FROM pipefold_closed;
EXCHANGE TABLES pipefold_10e7aaac_1_spare_closed AND closed;

-- Replace the rows of sink 'out'.
CREATE TABLE pipefold_10e7aaac_1_spare_out AS out;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_10e7aaac_1_spare_out;
INSERT INTO pipefold_10e7aaac_1_spare_out (status, total, qty)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out.status, pipefold_out.total, pipefold_out.qty
FROM pipefold_out;
EXCHANGE TABLES pipefold_10e7aaac_1_spare_out AND out;

-- Replace the rows of sink 'cheap'.
CREATE TABLE pipefold_10e7aaac_1_spare_cheap AS cheap;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_10e7aaac_1_spare_cheap;
INSERT INTO pipefold_10e7aaac_1_spare_cheap (status, total, qty)
SETTINGS insert_null_as_default = 0
SELECT pipefold_cheap.status, pipefold_cheap.total, pipefold_cheap.qty
FROM pipefold_cheap;
EXCHANGE TABLES pipefold_10e7aaac_1_spare_cheap AND cheap;

-- Replace the rows of sink 'bad'.
CREATE TABLE pipefold_10e7aaac_1_spare_bad AS bad;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_10e7aaac_1_spare_bad;
INSERT INTO pipefold_10e7aaac_1_spare_bad (status, total, qty)
SETTINGS insert_null_as_default = 0
SELECT pipefold_bad.status, pipefold_bad.total, pipefold_bad.qty
FROM pipefold_bad;
EXCHANGE TABLES pipefold_10e7aaac_1_spare_bad AND bad;

DROP TABLE IF EXISTS pipefold_10e7aaac_1_spare_bad;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_spare_cheap;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_spare_out;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_spare_closed;
DROP TEMPORARY TABLE IF EXISTS pipefold_bad;
DROP TEMPORARY TABLE IF EXISTS pipefold_cheap;
DROP TEMPORARY TABLE IF EXISTS pipefold_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_closed;

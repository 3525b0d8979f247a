-- Run it with spark-sql -f FILE, which stops at the first error.
-- Through SparkSession.sql, collect each result: a check that is not fetched does not run.
-- Pipeline pipeline, for spark.

DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8);

-- Compute the rows of sink 'closed'.
CREATE TABLE IDENTIFIER('pipefold_closed' || pipefold_run) AS
SELECT status, total, qty
FROM orders
WHERE CASE WHEN status COLLATE UTF8_BINARY IN ('new', 'paid') AND qty >= 0 THEN 1 ELSE 0 END = 0;
CREATE OR REPLACE TEMPORARY VIEW pipefold_closed AS SELECT * FROM IDENTIFIER('pipefold_closed' || pipefold_run);

-- Compute the rows of sink 'out'.
CREATE TABLE IDENTIFIER('pipefold_out' || pipefold_run) AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    total DIV CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE status COLLATE UTF8_BINARY IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100;
CREATE OR REPLACE TEMPORARY VIEW pipefold_out AS SELECT * FROM IDENTIFIER('pipefold_out' || pipefold_run);

-- Compute the rows of sink 'cheap'.
CREATE TABLE IDENTIFIER('pipefold_cheap' || pipefold_run) AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    total DIV CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE status COLLATE UTF8_BINARY IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0;
CREATE OR REPLACE TEMPORARY VIEW pipefold_cheap AS SELECT * FROM IDENTIFIER('pipefold_cheap' || pipefold_run);

-- Compute the rows of sink 'bad'.
CREATE TABLE IDENTIFIER('pipefold_bad' || pipefold_run) AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    total DIV CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE status COLLATE UTF8_BINARY IN ('new', 'paid') AND qty >= 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;
CREATE OR REPLACE TEMPORARY VIEW pipefold_bad AS SELECT * FROM IDENTIFIER('pipefold_bad' || pipefold_run);

CREATE TABLE IF NOT EXISTS closed (status STRING, total BIGINT, qty INT);

CREATE TABLE IF NOT EXISTS out (status STRING, total BIGINT, qty INT);

CREATE TABLE IF NOT EXISTS cheap (status STRING, total BIGINT, qty INT);

CREATE TABLE IF NOT EXISTS bad (status STRING, total BIGINT, qty INT);

-- Replace the rows of sink 'closed'.
INSERT OVERWRITE closed (status, total, qty)
SELECT status, total, qty
FROM pipefold_closed;

-- Replace the rows of sink 'out'.
INSERT OVERWRITE out (status, total, qty)
SELECT status, total, qty
FROM pipefold_out;

-- Replace the rows of sink 'cheap'.
INSERT OVERWRITE cheap (status, total, qty)
SELECT status, total, qty
FROM pipefold_cheap;

-- Replace the rows of sink 'bad'.
INSERT OVERWRITE bad (status, total, qty)
SELECT status, total, qty
FROM pipefold_bad;

DROP TABLE IF EXISTS IDENTIFIER('pipefold_bad' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_cheap' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_out' || pipefold_run);
DROP TABLE IF EXISTS IDENTIFIER('pipefold_closed' || pipefold_run);

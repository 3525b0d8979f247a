-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_closed;

-- Compute the rows of sink 'closed'.
CREATE TABLE pipefold_10e7aaac_1_work_closed AS
SELECT status, total, qty
FROM orders
WHERE CASE WHEN status IN ('new', 'paid') AND qty >= 0 THEN 1 ELSE 0 END = 0;

DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_out;

-- Compute the rows of sink 'out'.
CREATE TABLE pipefold_10e7aaac_1_work_out AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    TRY(CAST(total AS BIGINT) / CAST(qty AS BIGINT)) AS condition_quotient
  FROM orders
  WHERE status IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100;

DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_cheap;

-- Compute the rows of sink 'cheap'.
CREATE TABLE pipefold_10e7aaac_1_work_cheap AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    TRY(CAST(total AS BIGINT) / CAST(qty AS BIGINT)) AS condition_quotient
  FROM orders
  WHERE status IN ('new', 'paid') AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0;

DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_bad;

-- Compute the rows of sink 'bad'.
CREATE TABLE pipefold_10e7aaac_1_work_bad AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    TRY(CAST(total AS BIGINT) / CAST(qty AS BIGINT)) AS condition_quotient
  FROM orders
  WHERE status IN ('new', 'paid') AND qty >= 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

CREATE TABLE IF NOT EXISTS closed (status VARCHAR, total BIGINT, qty INTEGER);
CREATE TABLE pipefold_10e7aaac_1_new_closed (LIKE closed INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out (status VARCHAR, total BIGINT, qty INTEGER);
CREATE TABLE pipefold_10e7aaac_1_new_out (LIKE out INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS cheap (status VARCHAR, total BIGINT, qty INTEGER);
CREATE TABLE pipefold_10e7aaac_1_new_cheap (LIKE cheap INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS bad (status VARCHAR, total BIGINT, qty INTEGER);
CREATE TABLE pipefold_10e7aaac_1_new_bad (LIKE bad INCLUDING PROPERTIES);

-- Add the rows of sink 'closed'.
INSERT INTO pipefold_10e7aaac_1_new_closed (status, total, qty)
SELECT status, total, qty
FROM pipefold_10e7aaac_1_work_closed;

-- Add the rows of sink 'out'.
INSERT INTO pipefold_10e7aaac_1_new_out (status, total, qty)
SELECT status, total, qty
FROM pipefold_10e7aaac_1_work_out;

-- Add the rows of sink 'cheap'.
INSERT INTO pipefold_10e7aaac_1_new_cheap (status, total, qty)
SELECT status, total, qty
FROM pipefold_10e7aaac_1_work_cheap;

-- Add the rows of sink 'bad'.
INSERT INTO pipefold_10e7aaac_1_new_bad (status, total, qty)
SELECT status, total, qty
FROM pipefold_10e7aaac_1_work_bad;

ALTER TABLE closed RENAME TO pipefold_10e7aaac_1_old_closed;
ALTER TABLE pipefold_10e7aaac_1_new_closed RENAME TO closed;

ALTER TABLE out RENAME TO pipefold_10e7aaac_1_old_out;
ALTER TABLE pipefold_10e7aaac_1_new_out RENAME TO out;

ALTER TABLE cheap RENAME TO pipefold_10e7aaac_1_old_cheap;
ALTER TABLE pipefold_10e7aaac_1_new_cheap RENAME TO cheap;

ALTER TABLE bad RENAME TO pipefold_10e7aaac_1_old_bad;
ALTER TABLE pipefold_10e7aaac_1_new_bad RENAME TO bad;

DROP TABLE IF EXISTS pipefold_10e7aaac_1_old_bad;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_old_cheap;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_old_out;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_old_closed;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_new_bad;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_new_cheap;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_new_out;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_new_closed;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_bad;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_cheap;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_out;
DROP TABLE IF EXISTS pipefold_10e7aaac_1_work_closed;

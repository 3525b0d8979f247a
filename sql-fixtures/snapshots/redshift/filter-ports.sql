-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'closed'.
CREATE TEMPORARY TABLE pipefold_closed AS
SELECT status, total, qty
FROM orders
WHERE CASE
  WHEN TO_VARBYTE(status, 'utf8') IN (TO_VARBYTE('new'::VARCHAR, 'utf8'), TO_VARBYTE('paid'::VARCHAR, 'utf8'))
    AND qty >= 0 THEN 1
  ELSE 0
END = 0;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE TO_VARBYTE(status, 'utf8') IN (TO_VARBYTE('new'::VARCHAR, 'utf8'), TO_VARBYTE('paid'::VARCHAR, 'utf8'))
    AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100;

-- Compute the rows of sink 'cheap'.
CREATE TEMPORARY TABLE pipefold_cheap AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE TO_VARBYTE(status, 'utf8') IN (TO_VARBYTE('new'::VARCHAR, 'utf8'), TO_VARBYTE('paid'::VARCHAR, 'utf8'))
    AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE TO_VARBYTE(status, 'utf8') IN (TO_VARBYTE('new'::VARCHAR, 'utf8'), TO_VARBYTE('paid'::VARCHAR, 'utf8'))
    AND qty >= 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

CREATE TABLE IF NOT EXISTS closed (status VARCHAR(MAX), total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS out (status VARCHAR(MAX), total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS cheap (status VARCHAR(MAX), total BIGINT, qty INTEGER);

CREATE TABLE IF NOT EXISTS bad (status VARCHAR(MAX), total BIGINT, qty INTEGER);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;

-- Delete the old rows of sink 'cheap'.
DELETE FROM cheap;

-- Delete the old rows of sink 'out'.
DELETE FROM out;

-- Delete the old rows of sink 'closed'.
DELETE FROM closed;

-- Add the rows of sink 'closed'.
INSERT INTO closed (status, total, qty)
SELECT status, total, qty
FROM pipefold_closed;

-- Add the rows of sink 'out'.
INSERT INTO out (status, total, qty)
SELECT status, total, qty
FROM pipefold_out;

-- Add the rows of sink 'cheap'.
INSERT INTO cheap (status, total, qty)
SELECT status, total, qty
FROM pipefold_cheap;

-- Add the rows of sink 'bad'.
INSERT INTO bad (status, total, qty)
SELECT status, total, qty
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pipefold_bad;
DROP TABLE IF EXISTS pipefold_cheap;
DROP TABLE IF EXISTS pipefold_out;
DROP TABLE IF EXISTS pipefold_closed;

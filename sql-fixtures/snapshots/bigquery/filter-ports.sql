-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'closed'.
CREATE TEMP TABLE pipefold_closed AS
SELECT status, total, qty
FROM orders
WHERE CASE WHEN COLLATE(status, '') IN ('new', 'paid') AND qty >= 0 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'out'.
CREATE TEMP TABLE pipefold_out AS
WITH dear_values AS (
  SELECT status, total, qty, SAFE.DIV(total, CAST(qty AS INT64)) AS condition_quotient
  FROM orders
  WHERE COLLATE(status, '') IN ('new', 'paid') AND qty >= 0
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
CREATE TEMP TABLE pipefold_cheap AS
WITH dear_values AS (
  SELECT status, total, qty, SAFE.DIV(total, CAST(qty AS INT64)) AS condition_quotient
  FROM orders
  WHERE COLLATE(status, '') IN ('new', 'paid') AND qty >= 0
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
CREATE TEMP TABLE pipefold_bad AS
WITH dear_values AS (
  SELECT status, total, qty, SAFE.DIV(total, CAST(qty AS INT64)) AS condition_quotient
  FROM orders
  WHERE COLLATE(status, '') IN ('new', 'paid') AND qty >= 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS closed (status STRING, total INT64, qty INT64);

CREATE TABLE IF NOT EXISTS out (status STRING, total INT64, qty INT64);

CREATE TABLE IF NOT EXISTS cheap (status STRING, total INT64, qty INT64);

CREATE TABLE IF NOT EXISTS bad (status STRING, total INT64, qty INT64);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'bad'.
DELETE FROM bad WHERE TRUE;

-- Delete the old rows of sink 'cheap'.
DELETE FROM cheap WHERE TRUE;

-- Delete the old rows of sink 'out'.
DELETE FROM out WHERE TRUE;

-- Delete the old rows of sink 'closed'.
DELETE FROM closed WHERE TRUE;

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

DROP TABLE IF EXISTS _SESSION.pipefold_bad;
DROP TABLE IF EXISTS _SESSION.pipefold_cheap;
DROP TABLE IF EXISTS _SESSION.pipefold_out;
DROP TABLE IF EXISTS _SESSION.pipefold_closed;

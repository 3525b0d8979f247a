-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Compute the rows of stage 'latest'.
CREATE TEMPORARY TABLE pipefold_latest_latest AS
WITH latest_rows AS (
  SELECT
    COLLATE(id, '') AS id,
    COLLATE(attribute, '') AS attribute,
    COLLATE(value, '') AS value,
    seen
  FROM src
  WHERE id IS NOT NULL
),
latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY seen DESC NULLS LAST) AS place
  FROM latest_rows
)
SELECT id, attribute, value
FROM latest_ranked
WHERE place = 1;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT id, attribute, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM pipefold_latest_latest
  WHERE attribute IN ('A', 'B')
  GROUP BY id, attribute
)
SELECT
  CAST('pipefold: ' || 'stage ''latest'' has different values for "' || COLLATE(LEFT(attribute, 200), '') || '" where id is "' || COLLATE(LEFT(id, 200), '') || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE TEMPORARY TABLE pipefold_out_greatest AS
WITH greatest_rows AS (
  SELECT
    COLLATE(id, '') AS id,
    COLLATE(attribute, '') AS attribute,
    COLLATE(value, '') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS a,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS b
FROM greatest_rows
GROUP BY id;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_greatest (id VARCHAR, a VARCHAR, b VARCHAR);

CREATE TABLE IF NOT EXISTS out_latest (id VARCHAR, a VARCHAR, b VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_latest'.
DELETE FROM out_latest;

-- Delete the old rows of sink 'out_greatest'.
DELETE FROM out_greatest;

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, a, b)
SELECT id, a, b
FROM pipefold_out_greatest;

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, a, b)
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS a,
  MAX(CASE WHEN attribute = 'B' THEN value END) AS b
FROM pipefold_latest_latest
GROUP BY id;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_greatest;
DROP TABLE IF EXISTS pipefold_latest_latest;

-- Run it with snowsql -o exit_on_error=true -o variable_substitution=false -f FILE, which stops at the first error.
-- Pipeline pipeline, for snowflake.

BEGIN TRANSACTION;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST('pipefold: ' || 'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || LEFT(x__tag, 200) || '"' || LEFT(UUID_STRING(), 0) AS INTEGER) AS message
FROM src
WHERE COLLATE(x__tag, '') NOT IN ('int', 'string');

-- Compute the rows of sink 'out_merged'.
CREATE TEMPORARY TABLE pipefold_out_merged AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(x__string, ''), '[+-]?0*[0-9]{1,19}') THEN x__string ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE COLLATE(x__tag, '') = 'string' AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS BIGINT) AS x
FROM src
WHERE COLLATE(x__tag, '') = 'int' AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

-- Compute the rows of sink 'out_texts_error'.
CREATE TEMPORARY TABLE pipefold_out_texts_error AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CAST(CASE
        WHEN REGEXP_LIKE(COLLATE(x__string, ''), '[+-]?0*[0-9]{1,19}') THEN x__string ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE COLLATE(x__tag, '') = 'string' AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_merged (id INTEGER, x BIGINT);

CREATE TABLE IF NOT EXISTS out_texts_error (id INTEGER, x VARCHAR);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_texts_error'.
DELETE FROM out_texts_error;

-- Delete the old rows of sink 'out_merged'.
DELETE FROM out_merged;

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM pipefold_out_merged;

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM pipefold_out_texts_error;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_texts_error;
DROP TABLE IF EXISTS pipefold_out_merged;

-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(ERROR('pipefold: ' || 'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || LEFT(x__tag, 200) || '"') AS INTEGER) AS message
FROM src
WHERE ENCODE(x__tag) NOT IN (ENCODE('int'), ENCODE('string'));

-- Compute the rows of sink 'out_merged'.
CREATE TEMPORARY TABLE pipefold_out_merged AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CASE
        WHEN ENCODE(TRY_CAST(x__string AS BIGINT)::VARCHAR) = ENCODE(x__string) THEN TRUE
        ELSE TRY_CAST(x__string AS BIGINT) IS NOT NULL AND REGEXP_FULL_MATCH(x__string, '[+-]?[0-9]+')
      END THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE ENCODE(x__tag) = ENCODE('string') AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS BIGINT) AS x
FROM src
WHERE ENCODE(x__tag) = ENCODE('int') AND x__int IS NOT NULL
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
      WHEN CASE
        WHEN ENCODE(TRY_CAST(x__string AS BIGINT)::VARCHAR) = ENCODE(x__string) THEN TRUE
        ELSE TRY_CAST(x__string AS BIGINT) IS NOT NULL AND REGEXP_FULL_MATCH(x__string, '[+-]?[0-9]+')
      END THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE ENCODE(x__tag) = ENCODE('string') AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

CREATE TABLE IF NOT EXISTS out_merged (id INTEGER, x BIGINT);

CREATE TABLE IF NOT EXISTS out_texts_error (id INTEGER, x VARCHAR);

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

DROP TABLE IF EXISTS temp.main.pipefold_out_texts_error;
DROP TABLE IF EXISTS temp.main.pipefold_out_merged;

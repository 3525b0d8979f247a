-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(FAIL('pipefold: ' || 'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "' || SUBSTR(x__tag, 1, 200) || '"') AS INTEGER) AS message
FROM src
WHERE x__tag NOT IN ('int', 'string');

DROP TABLE IF EXISTS pipefold_e9611239_1_work_out_merged;

-- Compute the rows of sink 'out_merged'.
CREATE TABLE pipefold_e9611239_1_work_out_merged AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN REGEXP_LIKE(x__string, '^[+-]?[0-9]+\z') AND TRY_CAST(x__string AS BIGINT) IS NOT NULL
        THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE x__tag = 'string' AND x__string IS NOT NULL
)
SELECT id, CAST(x__int AS BIGINT) AS x
FROM src
WHERE x__tag = 'int' AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL;

DROP TABLE IF EXISTS pipefold_e9611239_1_work_out_texts_error;

-- Compute the rows of sink 'out_texts_error'.
CREATE TABLE pipefold_e9611239_1_work_out_texts_error AS
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN REGEXP_LIKE(x__string, '^[+-]?[0-9]+\z') AND TRY_CAST(x__string AS BIGINT) IS NOT NULL
        THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE x__tag = 'string' AND x__string IS NOT NULL
)
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL;

CREATE TABLE IF NOT EXISTS out_merged (id INTEGER, x BIGINT);
CREATE TABLE pipefold_e9611239_1_new_out_merged (LIKE out_merged INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_texts_error (id INTEGER, x VARCHAR);
CREATE TABLE pipefold_e9611239_1_new_out_texts_error (LIKE out_texts_error INCLUDING PROPERTIES);

-- Add the rows of sink 'out_merged'.
INSERT INTO pipefold_e9611239_1_new_out_merged (id, x)
SELECT id, x
FROM pipefold_e9611239_1_work_out_merged;

-- Add the rows of sink 'out_texts_error'.
INSERT INTO pipefold_e9611239_1_new_out_texts_error (id, x)
SELECT id, x
FROM pipefold_e9611239_1_work_out_texts_error;

ALTER TABLE out_merged RENAME TO pipefold_e9611239_1_old_out_merged;
ALTER TABLE pipefold_e9611239_1_new_out_merged RENAME TO out_merged;

ALTER TABLE out_texts_error RENAME TO pipefold_e9611239_1_old_out_texts_error;
ALTER TABLE pipefold_e9611239_1_new_out_texts_error RENAME TO out_texts_error;

DROP TABLE IF EXISTS pipefold_e9611239_1_old_out_texts_error;
DROP TABLE IF EXISTS pipefold_e9611239_1_old_out_merged;
DROP TABLE IF EXISTS pipefold_e9611239_1_new_out_texts_error;
DROP TABLE IF EXISTS pipefold_e9611239_1_new_out_merged;
DROP TABLE IF EXISTS pipefold_e9611239_1_work_out_texts_error;
DROP TABLE IF EXISTS pipefold_e9611239_1_work_out_merged;

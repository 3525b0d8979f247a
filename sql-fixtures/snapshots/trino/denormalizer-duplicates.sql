-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_b5c1f56e_1_work_latest_latest;

-- Compute the rows of stage 'latest'.
CREATE TABLE pipefold_b5c1f56e_1_work_latest_latest AS
WITH latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY seen DESC NULLS LAST) AS place
  FROM src
  WHERE id IS NOT NULL
)
SELECT id, attribute, value
FROM latest_ranked
WHERE place = 1;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT id, attribute, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM pipefold_b5c1f56e_1_work_latest_latest
  WHERE attribute IN ('A', 'B')
  GROUP BY id, attribute
)
SELECT
  CAST(FAIL('pipefold: ' || 'stage ''latest'' has different values for "' || SUBSTR(attribute, 1, 200) || '" where id is "' || SUBSTR(id, 1, 200) || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie') AS INTEGER) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

DROP TABLE IF EXISTS pipefold_b5c1f56e_1_work_out_greatest;

-- Compute the rows of sink 'out_greatest'.
CREATE TABLE pipefold_b5c1f56e_1_work_out_greatest AS
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS "A",
  MAX(CASE WHEN attribute = 'B' THEN value END) AS "B"
FROM src
WHERE id IS NOT NULL
GROUP BY id;

DROP TABLE IF EXISTS pipefold_b5c1f56e_1_work_out_latest;

-- Compute the rows of sink 'out_latest'.
CREATE TABLE pipefold_b5c1f56e_1_work_out_latest AS
SELECT
  id,
  MAX(CASE WHEN attribute = 'A' THEN value END) AS "A",
  MAX(CASE WHEN attribute = 'B' THEN value END) AS "B"
FROM pipefold_b5c1f56e_1_work_latest_latest
GROUP BY id;

CREATE TABLE IF NOT EXISTS out_greatest (id VARCHAR, "A" VARCHAR, "B" VARCHAR);
CREATE TABLE pipefold_b5c1f56e_1_new_out_greatest (LIKE out_greatest INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_latest (id VARCHAR, "A" VARCHAR, "B" VARCHAR);
CREATE TABLE pipefold_b5c1f56e_1_new_out_latest (LIKE out_latest INCLUDING PROPERTIES);

-- Add the rows of sink 'out_greatest'.
INSERT INTO pipefold_b5c1f56e_1_new_out_greatest (id, "A", "B")
SELECT id, "A", "B"
FROM pipefold_b5c1f56e_1_work_out_greatest;

-- Add the rows of sink 'out_latest'.
INSERT INTO pipefold_b5c1f56e_1_new_out_latest (id, "A", "B")
SELECT id, "A", "B"
FROM pipefold_b5c1f56e_1_work_out_latest;

ALTER TABLE out_greatest RENAME TO pipefold_b5c1f56e_1_old_out_greatest;
ALTER TABLE pipefold_b5c1f56e_1_new_out_greatest RENAME TO out_greatest;

ALTER TABLE out_latest RENAME TO pipefold_b5c1f56e_1_old_out_latest;
ALTER TABLE pipefold_b5c1f56e_1_new_out_latest RENAME TO out_latest;

DROP TABLE IF EXISTS pipefold_b5c1f56e_1_old_out_latest;
DROP TABLE IF EXISTS pipefold_b5c1f56e_1_old_out_greatest;
DROP TABLE IF EXISTS pipefold_b5c1f56e_1_new_out_latest;
DROP TABLE IF EXISTS pipefold_b5c1f56e_1_new_out_greatest;
DROP TABLE IF EXISTS pipefold_b5c1f56e_1_work_out_latest;
DROP TABLE IF EXISTS pipefold_b5c1f56e_1_work_out_greatest;
DROP TABLE IF EXISTS pipefold_b5c1f56e_1_work_latest_latest;

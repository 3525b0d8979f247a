-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of stage 'latest'.
CREATE TEMPORARY TABLE pipefold_latest_latest AS
WITH latest_rows AS (
  SELECT
    TO_VARBYTE(id, 'utf8') AS id,
    TO_VARBYTE(attribute, 'utf8') AS attribute,
    TO_VARBYTE(value, 'utf8') AS value,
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
  WHERE attribute IN (TO_VARBYTE('A'::VARCHAR, 'utf8'), TO_VARBYTE('B'::VARCHAR, 'utf8'))
  GROUP BY id, attribute
)
SELECT
  CAST('pipefold: [' || 'stage ''latest'' has different values for "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(attribute, 'utf8'), 200), 'case_sensitive') || '" where id is "'::VARCHAR || COLLATE(LEFT(FROM_VARBYTE(id, 'utf8'), 200), 'case_sensitive') || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie'::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE TEMPORARY TABLE pipefold_out_greatest AS
WITH greatest_rows AS (
  SELECT
    TO_VARBYTE(id, 'utf8') AS id,
    TO_VARBYTE(attribute, 'utf8') AS attribute,
    TO_VARBYTE(value, 'utf8') AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  FROM_VARBYTE(greatest_rows.id, 'utf8') AS id,
  FROM_VARBYTE(MAX(CASE
    WHEN greatest_rows.attribute = TO_VARBYTE('A'::VARCHAR, 'utf8') THEN greatest_rows.value
  END), 'utf8') AS "A",
  FROM_VARBYTE(MAX(CASE
    WHEN greatest_rows.attribute = TO_VARBYTE('B'::VARCHAR, 'utf8') THEN greatest_rows.value
  END), 'utf8') AS "B"
FROM greatest_rows
GROUP BY greatest_rows.id;

CREATE TABLE IF NOT EXISTS out_greatest (id VARCHAR(MAX), "A" VARCHAR(MAX), "B" VARCHAR(MAX));

CREATE TABLE IF NOT EXISTS out_latest (id VARCHAR(MAX), "A" VARCHAR(MAX), "B" VARCHAR(MAX));

-- Delete the old rows of sink 'out_latest'.
DELETE FROM out_latest;

-- Delete the old rows of sink 'out_greatest'.
DELETE FROM out_greatest;

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, "A", "B")
SELECT id, "A", "B"
FROM pipefold_out_greatest;

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, "A", "B")
SELECT
  FROM_VARBYTE(pipefold_latest_latest.id, 'utf8') AS id,
  FROM_VARBYTE(MAX(CASE
    WHEN pipefold_latest_latest.attribute = TO_VARBYTE('A'::VARCHAR, 'utf8')
      THEN pipefold_latest_latest.value
  END), 'utf8') AS "A",
  FROM_VARBYTE(MAX(CASE
    WHEN pipefold_latest_latest.attribute = TO_VARBYTE('B'::VARCHAR, 'utf8')
      THEN pipefold_latest_latest.value
  END), 'utf8') AS "B"
FROM pipefold_latest_latest
GROUP BY pipefold_latest_latest.id;

COMMIT;

DROP TABLE IF EXISTS pipefold_out_greatest;
DROP TABLE IF EXISTS pipefold_latest_latest;

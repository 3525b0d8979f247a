-- Run it with duckdb -bail DATABASE < FILE, which stops at the first error.
-- Pipeline pipeline, for duckdb.

BEGIN TRANSACTION;
SET TimeZone = 'UTC';

-- Compute the rows of stage 'latest'.
CREATE TEMPORARY TABLE pipefold_latest_latest AS
WITH latest_rows AS (
  SELECT ENCODE(id) AS id, ENCODE(attribute) AS attribute, ENCODE(value) AS value, seen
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
  WHERE attribute IN (ENCODE('A'), ENCODE('B'))
  GROUP BY id, attribute
)
SELECT
  CAST(ERROR('pipefold: ' || 'stage ''latest'' has different values for "' || (LEFT(DECODE(attribute), 200) COLLATE C) || '" where id is "' || (LEFT(DECODE(id), 200) COLLATE C) || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie') AS INTEGER) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE TEMPORARY TABLE pipefold_out_greatest AS
WITH greatest_rows AS (
  SELECT ENCODE(id) AS id, ENCODE(attribute) AS attribute, ENCODE(value) AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT
  DECODE(greatest_rows.id) AS id,
  DECODE(MAX(CASE WHEN greatest_rows.attribute = ENCODE('A') THEN greatest_rows.value END)) AS "A",
  DECODE(MAX(CASE WHEN greatest_rows.attribute = ENCODE('B') THEN greatest_rows.value END)) AS "B"
FROM greatest_rows
GROUP BY greatest_rows.id;

CREATE TABLE IF NOT EXISTS out_greatest (id VARCHAR, "A" VARCHAR, "B" VARCHAR);

CREATE TABLE IF NOT EXISTS out_latest (id VARCHAR, "A" VARCHAR, "B" VARCHAR);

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
  DECODE(pipefold_latest_latest.id) AS id,
  DECODE(MAX(CASE
    WHEN pipefold_latest_latest.attribute = ENCODE('A') THEN pipefold_latest_latest.value
  END)) AS "A",
  DECODE(MAX(CASE
    WHEN pipefold_latest_latest.attribute = ENCODE('B') THEN pipefold_latest_latest.value
  END)) AS "B"
FROM pipefold_latest_latest
GROUP BY pipefold_latest_latest.id;

COMMIT;

DROP TABLE IF EXISTS temp.main.pipefold_out_greatest;
DROP TABLE IF EXISTS temp.main.pipefold_latest_latest;

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of stage 'latest'.
CREATE TEMPORARY TABLE pipefold_latest_latest ENGINE = MergeTree ORDER BY () AS
WITH latest_ranked AS (
  SELECT
    src.id,
    src.attribute,
    src.value,
    RANK() OVER (PARTITION BY src.id, src.attribute ORDER BY src.seen DESC NULLS LAST) AS place
  FROM src
  WHERE src.id IS NOT NULL
)
SELECT latest_ranked.id, latest_ranked.attribute, latest_ranked.value
FROM latest_ranked
WHERE latest_ranked.place = 1;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT
    pipefold_latest_latest.id,
    pipefold_latest_latest.attribute,
    MIN(pipefold_latest_latest.value) AS least_value,
    MAX(pipefold_latest_latest.value) AS greatest_value
  FROM pipefold_latest_latest
  WHERE pipefold_latest_latest.attribute IN ('A', 'B')
  GROUP BY pipefold_latest_latest.id, pipefold_latest_latest.attribute
)
SELECT
  toInt32(parseDateTime('pipefold: ' || NULLIF('stage ''latest'' has different values for "' || leftUTF8(latest_ranges.attribute, 200) || '" where id is "' || leftUTF8(latest_ranges.id, 200) || '", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie', '') || randomString(0), '!')) AS message
FROM latest_ranges
WHERE latest_ranges.least_value <> latest_ranges.greatest_value;

-- Compute the rows of sink 'out_greatest'.
CREATE TEMPORARY TABLE pipefold_out_greatest ENGINE = MergeTree ORDER BY () AS
SELECT
  src.id,
  MAX(CASE WHEN src.attribute = 'A' THEN src.value END) AS "A",
  MAX(CASE WHEN src.attribute = 'B' THEN src.value END) AS "B"
FROM src
WHERE src.id IS NOT NULL
GROUP BY src.id;

-- Compute the rows of sink 'out_latest'.
CREATE TEMPORARY TABLE pipefold_out_latest ENGINE = MergeTree ORDER BY () AS
SELECT
  pipefold_latest_latest.id,
  MAX(CASE WHEN pipefold_latest_latest.attribute = 'A' THEN pipefold_latest_latest.value END) AS "A",
  MAX(CASE WHEN pipefold_latest_latest.attribute = 'B' THEN pipefold_latest_latest.value END) AS "B"
FROM pipefold_latest_latest
GROUP BY pipefold_latest_latest.id;

CREATE TABLE IF NOT EXISTS out_greatest (id Nullable(String), "A" Nullable(String), "B" Nullable(String))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_latest (id Nullable(String), "A" Nullable(String), "B" Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_greatest'.
CREATE TABLE pipefold_b5c1f56e_1_spare_out_greatest AS out_greatest;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_b5c1f56e_1_spare_out_greatest;
INSERT INTO pipefold_b5c1f56e_1_spare_out_greatest (id, "A", "B")
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_greatest.id, pipefold_out_greatest."A", pipefold_out_greatest."B"
FROM pipefold_out_greatest;
EXCHANGE TABLES pipefold_b5c1f56e_1_spare_out_greatest AND out_greatest;

-- Replace the rows of sink 'out_latest'.
CREATE TABLE pipefold_b5c1f56e_1_spare_out_latest AS out_latest;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_b5c1f56e_1_spare_out_latest;
INSERT INTO pipefold_b5c1f56e_1_spare_out_latest (id, "A", "B")
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_latest.id, pipefold_out_latest."A", pipefold_out_latest."B"
FROM pipefold_out_latest;
EXCHANGE TABLES pipefold_b5c1f56e_1_spare_out_latest AND out_latest;

DROP TABLE IF EXISTS pipefold_b5c1f56e_1_spare_out_latest;
DROP TABLE IF EXISTS pipefold_b5c1f56e_1_spare_out_greatest;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_latest;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_greatest;
DROP TEMPORARY TABLE IF EXISTS pipefold_latest_latest;

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'kept_out'.
CREATE TEMPORARY TABLE pipefold_kept_out ENGINE = MergeTree ORDER BY () AS
WITH kept_ranked AS (
  SELECT
    src.g,
    src.i,
    src.s,
    ROW_NUMBER() OVER (PARTITION BY src.g ORDER BY src.i DESC NULLS LAST, src.s NULLS LAST) AS place
  FROM src
)
SELECT kept_ranked.g, kept_ranked.i, kept_ranked.s
FROM kept_ranked
WHERE kept_ranked.place = 1;

CREATE TABLE IF NOT EXISTS kept_out (g Nullable(String), i Nullable(Int32), s Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'kept_out'.
CREATE TABLE pipefold_dfa018c0_1_spare_kept_out AS kept_out;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_dfa018c0_1_spare_kept_out;
INSERT INTO pipefold_dfa018c0_1_spare_kept_out (g, i, s)
SETTINGS insert_null_as_default = 0
SELECT pipefold_kept_out.g, pipefold_kept_out.i, pipefold_kept_out.s
FROM pipefold_kept_out;
EXCHANGE TABLES pipefold_dfa018c0_1_spare_kept_out AND kept_out;

DROP TABLE IF EXISTS pipefold_dfa018c0_1_spare_kept_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_kept_out;

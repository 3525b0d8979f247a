-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p ENGINE = MergeTree ORDER BY () AS
-- p: */ it's ? ;
-- SELECT 1/0;
-- \q /* \ .
SELECT CAST(src.n AS Nullable(Int64)) AS n
FROM src;

CREATE TABLE IF NOT EXISTS out_p (n Nullable(Int64))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_p'.
CREATE TABLE pipefold_dfd83f95_1_spare_out_p AS out_p;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_dfd83f95_1_spare_out_p;
INSERT INTO pipefold_dfd83f95_1_spare_out_p (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_p.n
FROM pipefold_out_p;
EXCHANGE TABLES pipefold_dfd83f95_1_spare_out_p AND out_p;

DROP TABLE IF EXISTS pipefold_dfd83f95_1_spare_out_p;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_p;

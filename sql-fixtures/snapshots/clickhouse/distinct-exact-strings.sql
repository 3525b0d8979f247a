-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of sink 'keys_out'.
CREATE TEMPORARY TABLE pipefold_keys_out ENGINE = MergeTree ORDER BY () AS
SELECT DISTINCT words.k
FROM words;

CREATE TABLE IF NOT EXISTS keys_out (k Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'keys_out'.
CREATE TABLE pipefold_8c7973b5_1_spare_keys_out AS keys_out;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_8c7973b5_1_spare_keys_out;
INSERT INTO pipefold_8c7973b5_1_spare_keys_out (k)
SETTINGS insert_null_as_default = 0
SELECT pipefold_keys_out.k
FROM pipefold_keys_out;
EXCHANGE TABLES pipefold_8c7973b5_1_spare_keys_out AND keys_out;

DROP TABLE IF EXISTS pipefold_8c7973b5_1_spare_keys_out;
DROP TEMPORARY TABLE IF EXISTS pipefold_keys_out;

-- Run it with clickhouse-client --queries-file FILE, which stops at the first error.
-- Pipeline pipeline, for clickhouse.

-- Compute the rows of source 'src'.
CREATE TEMPORARY TABLE pipefold_src ENGINE = MergeTree ORDER BY () AS
SELECT src.n
FROM src;

-- Compute the rows of stage 'text'.
CREATE TEMPORARY TABLE pipefold_text ENGINE = MergeTree ORDER BY () AS
-- text: Numbers as text
SELECT toString(pipefold_src.n) AS n
FROM pipefold_src;

-- Compute the rows of sink 'out_text'.
CREATE TEMPORARY TABLE pipefold_out_text ENGINE = MergeTree ORDER BY () AS
SELECT pipefold_text.n
FROM pipefold_text;

-- Compute the rows of sink 'out_twice'.
CREATE TEMPORARY TABLE pipefold_out_twice ENGINE = MergeTree ORDER BY () AS
SELECT pipefold_text.n
FROM pipefold_text
UNION ALL
SELECT pipefold_text.n
FROM pipefold_text;

CREATE TABLE IF NOT EXISTS out_text (n Nullable(String))
ENGINE = MergeTree ORDER BY ();

CREATE TABLE IF NOT EXISTS out_twice (n Nullable(String))
ENGINE = MergeTree ORDER BY ();

-- Replace the rows of sink 'out_text'.
CREATE TABLE pipefold_865357ad_1_spare_out_text AS out_text;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_865357ad_1_spare_out_text;
INSERT INTO pipefold_865357ad_1_spare_out_text (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_text.n
FROM pipefold_out_text;
EXCHANGE TABLES pipefold_865357ad_1_spare_out_text AND out_text;

-- Replace the rows of sink 'out_twice'.
CREATE TABLE pipefold_865357ad_1_spare_out_twice AS out_twice;
SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM pipefold_865357ad_1_spare_out_twice;
INSERT INTO pipefold_865357ad_1_spare_out_twice (n)
SETTINGS insert_null_as_default = 0
SELECT pipefold_out_twice.n
FROM pipefold_out_twice;
EXCHANGE TABLES pipefold_865357ad_1_spare_out_twice AND out_twice;

DROP TABLE IF EXISTS pipefold_865357ad_1_spare_out_twice;
DROP TABLE IF EXISTS pipefold_865357ad_1_spare_out_text;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_twice;
DROP TEMPORARY TABLE IF EXISTS pipefold_out_text;
DROP TEMPORARY TABLE IF EXISTS pipefold_text;
DROP TEMPORARY TABLE IF EXISTS pipefold_src;

-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of source 'src'.
CREATE TEMP TABLE pipefold_src AS
SELECT n
FROM src;

-- Compute the rows of stage 'text'.
CREATE TEMP TABLE pipefold_text AS
-- text: Numbers as text
SELECT CAST(n AS STRING) AS n
FROM pipefold_src;

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_text (n STRING);

CREATE TABLE IF NOT EXISTS out_twice (n STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_twice'.
DELETE FROM out_twice WHERE TRUE;

-- Delete the old rows of sink 'out_text'.
DELETE FROM out_text WHERE TRUE;

-- Add the rows of sink 'out_text'.
INSERT INTO out_text (n)
SELECT n
FROM pipefold_text;

-- Add the rows of sink 'out_twice'.
INSERT INTO out_twice (n)
SELECT n
FROM pipefold_text
UNION ALL
SELECT n
FROM pipefold_text;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_text;
DROP TABLE IF EXISTS _SESSION.pipefold_src;

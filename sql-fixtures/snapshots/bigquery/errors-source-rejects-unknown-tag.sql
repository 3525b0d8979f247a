-- Run it with bq query --nouse_legacy_sql --dataset_id=DATASET < FILE, which stops at the first error.
-- Pipeline pipeline, for bigquery.

BEGIN TRANSACTION;

-- Compute the rows of sink 'out_src'.
CREATE TEMP TABLE pipefold_out_src AS
SELECT
  id,
  CASE
    WHEN COLLATE(x__tag, '') = 'int' AND x__int IS NOT NULL THEN 'int'
    WHEN COLLATE(x__tag, '') = 'string' AND x__string IS NOT NULL THEN 'string'
  END AS x__tag,
  CASE WHEN COLLATE(x__tag, '') = 'int' THEN x__int END AS x__int,
  CASE WHEN COLLATE(x__tag, '') = 'string' THEN x__string END AS x__string
FROM things
WHERE x__tag IS NULL OR COLLATE(x__tag, '') IN ('int', 'string');

-- Compute the rows of sink 'out_src_error'.
CREATE TEMP TABLE pipefold_out_src_error AS
SELECT id, x__tag, x__int, x__string
FROM things
WHERE COLLATE(x__tag, '') NOT IN ('int', 'string');

-- DDL ends a transaction on this engine, so publishing has one of its own.
COMMIT;

CREATE TABLE IF NOT EXISTS out_src (id INT64, x__tag STRING, x__int INT64, x__string STRING);

CREATE TABLE IF NOT EXISTS out_src_error (id INT64, x__tag STRING, x__int INT64, x__string STRING);

BEGIN TRANSACTION;

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error WHERE TRUE;

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src WHERE TRUE;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src;

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM pipefold_out_src_error;

COMMIT;

DROP TABLE IF EXISTS _SESSION.pipefold_out_src_error;
DROP TABLE IF EXISTS _SESSION.pipefold_out_src;

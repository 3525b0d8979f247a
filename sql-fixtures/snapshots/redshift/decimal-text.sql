-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(CASE
      WHEN LENGTH(x) <= 1000 AND COLLATE(x, 'case_sensitive') ~ '^(.*[0-9].*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND COLLATE(x, 'case_sensitive') ~ '^([+-]?0*[0-9]{0,3}([.][0-9]{0,2}0*)?)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
      THEN x
    END AS DECIMAL(5, 2)) AS x_decimal
  FROM stored
)
SELECT
  LTRIM(REPLACE(REPLACE(' ' || CAST(CAST(x_decimal AS DECIMAL(5, 2)) AS VARCHAR), ' .', '0.'), '-.', '-0.')) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CAST(CASE
      WHEN LENGTH(x) <= 1000 AND COLLATE(x, 'case_sensitive') ~ '^(.*[0-9].*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND COLLATE(x, 'case_sensitive') ~ '^([+-]?0*[0-9]{0,3}([.][0-9]{0,2}0*)?)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
      THEN x
    END AS DECIMAL(5, 2)) AS x_decimal
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

CREATE TABLE IF NOT EXISTS good (x VARCHAR(MAX));

CREATE TABLE IF NOT EXISTS bad (x VARCHAR(MAX));

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS pipefold_bad;
DROP TABLE IF EXISTS pipefold_good;

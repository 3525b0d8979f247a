-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN COLLATE(x, 'case_sensitive') ~ '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND NOT (COLLATE(x, 'case_sensitive') ~ '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]') THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CAST('pipefold: [' || 'stage ''text'' cannot convert field ''x'' to string: '::VARCHAR || CAST(x AS VARCHAR(MAX)) || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31');

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN COLLATE(x, 'case_sensitive') ~ '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND NOT (COLLATE(x, 'case_sensitive') ~ '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]') THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CASE
    WHEN x BETWEEN DATE '0001-01-01' AND DATE '9999-12-31'
      THEN TO_CHAR(CAST(x AS TIMESTAMP), 'YYYY-MM-DD')
  END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN COLLATE(x, 'case_sensitive') ~ '^([0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]'
        AND NOT (COLLATE(x, 'case_sensitive') ~ '^((0000|....-(02-3|(0[469]|11)-31)|(...[13579]|..[02468][26]|..[13579][048]|(.[13579]|[02468][26]|[13579][048])00)-02-29).*)$' AND COLLATE(x, 'case_sensitive') !~ '[[:cntrl:]]') THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL;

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

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_good;

-- Compute the rows of sink 'good'.
CREATE TABLE pipefold_3eb9713c_1_work_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE WHEN LENGTH(x) <= 1000 AND REGEXP_LIKE(x, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\z') THEN
      CASE WHEN TRIM('0' FROM REGEXP_REPLACE(CAST(TRY_CAST(x AS DECIMAL(5, 2)) AS VARCHAR), '[^0-9]'))
      = TRIM('0' FROM REGEXP_REPLACE(x, '[eE].*|[^0-9]'))
        THEN TRY_CAST(x AS DECIMAL(5, 2))
      END
    END AS x_decimal
  FROM stored
)
SELECT CAST(CAST(x_decimal AS DECIMAL(5, 2)) AS VARCHAR) AS x
FROM typed_tried
WHERE x IS NULL OR x_decimal IS NOT NULL;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_bad;

-- Compute the rows of sink 'bad'.
CREATE TABLE pipefold_3eb9713c_1_work_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE WHEN LENGTH(x) <= 1000 AND REGEXP_LIKE(x, '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?\z') THEN
      CASE WHEN TRIM('0' FROM REGEXP_REPLACE(CAST(TRY_CAST(x AS DECIMAL(5, 2)) AS VARCHAR), '[^0-9]'))
      = TRIM('0' FROM REGEXP_REPLACE(x, '[eE].*|[^0-9]'))
        THEN TRY_CAST(x AS DECIMAL(5, 2))
      END
    END AS x_decimal
  FROM stored
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_decimal IS NULL;

CREATE TABLE IF NOT EXISTS good (x VARCHAR);
CREATE TABLE pipefold_3eb9713c_1_new_good (LIKE good INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS bad (x VARCHAR);
CREATE TABLE pipefold_3eb9713c_1_new_bad (LIKE bad INCLUDING PROPERTIES);

-- Add the rows of sink 'good'.
INSERT INTO pipefold_3eb9713c_1_new_good (x)
SELECT x
FROM pipefold_3eb9713c_1_work_good;

-- Add the rows of sink 'bad'.
INSERT INTO pipefold_3eb9713c_1_new_bad (x)
SELECT x
FROM pipefold_3eb9713c_1_work_bad;

ALTER TABLE good RENAME TO pipefold_3eb9713c_1_old_good;
ALTER TABLE pipefold_3eb9713c_1_new_good RENAME TO good;

ALTER TABLE bad RENAME TO pipefold_3eb9713c_1_old_bad;
ALTER TABLE pipefold_3eb9713c_1_new_bad RENAME TO bad;

DROP TABLE IF EXISTS pipefold_3eb9713c_1_old_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_old_good;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_new_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_new_good;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_bad;
DROP TABLE IF EXISTS pipefold_3eb9713c_1_work_good;

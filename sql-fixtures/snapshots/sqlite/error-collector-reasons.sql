-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT k COLLATE BINARY AS k, n COLLATE BINARY AS n, v COLLATE BINARY AS v
  FROM (
    SELECT
      CASE WHEN typeof(k) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
        ELSE k
      END AS k,
      CASE WHEN typeof(n) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no string: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n,
      CASE WHEN typeof(v) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''v'' that is no string: ' || substr(quote(v), 1, 200))
        ELSE v
      END AS v
    FROM src
    LIMIT -1 OFFSET 0
  )
  WHERE k IS NOT NULL
  LIMIT -1 OFFSET 0
),
wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM wide_rows
  WHERE n = 'x'
  GROUP BY k, n
)
SELECT
  json_extract(random(), 'pipefold: ' || 'stage ''wide'' has different values for "' || substr(n, 1, 200) || '" where k is "' || substr(k, 1, 200) || '"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest''') AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN n = CAST(n AS INTEGER)
        AND ltrim(n, '+-0') = ltrim(CAST(n AS INTEGER), '-0')
        AND CAST(n AS INTEGER) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN lower(v) COLLATE BINARY IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN lower(v) COLLATE BINARY IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS v_boolean
  FROM (
    SELECT
      CASE WHEN typeof(k) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
        ELSE k
      END AS k,
      CASE WHEN typeof(n) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no string: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n,
      CASE WHEN typeof(v) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''v'' that is no string: ' || substr(quote(v), 1, 200))
        ELSE v
      END AS v
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL);

-- Compute the rows of sink 'out_wide'.
CREATE TEMPORARY TABLE pipefold_out_wide AS
WITH wide_rows AS (
  SELECT k COLLATE BINARY AS k, n COLLATE BINARY AS n, v COLLATE BINARY AS v
  FROM (
    SELECT
      CASE WHEN typeof(k) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
        ELSE k
      END AS k,
      CASE WHEN typeof(n) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no string: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n,
      CASE WHEN typeof(v) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''v'' that is no string: ' || substr(quote(v), 1, 200))
        ELSE v
      END AS v
    FROM src
    LIMIT -1 OFFSET 0
  )
  WHERE k IS NOT NULL
  LIMIT -1 OFFSET 0
)
SELECT k, MAX(CASE WHEN n = 'x' THEN v END) AS x
FROM wide_rows
GROUP BY k;

-- Compute the rows of sink 'out_rejected'.
CREATE TEMPORARY TABLE pipefold_out_rejected AS
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN n = CAST(n AS INTEGER)
        AND ltrim(n, '+-0') = ltrim(CAST(n AS INTEGER), '-0')
        AND CAST(n AS INTEGER) BETWEEN -2147483648 AND 2147483647 THEN CAST(n AS INTEGER)
    END AS n_int,
    CASE
      WHEN lower(v) COLLATE BINARY IN ('true', 't', 'yes', 'y', '1') THEN TRUE
      WHEN lower(v) COLLATE BINARY IN ('false', 'f', 'no', 'n', '0') THEN FALSE
    END AS v_boolean
  FROM (
    SELECT
      CASE WHEN typeof(k) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
        ELSE k
      END AS k,
      CASE WHEN typeof(n) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no string: ' || substr(quote(n), 1, 200))
        ELSE n
      END AS n,
      CASE WHEN typeof(v) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''v'' that is no string: ' || substr(quote(v), 1, 200))
        ELSE v
      END AS v
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT
  k,
  n,
  v,
  CASE
    WHEN n IS NOT NULL AND n_int IS NULL
      THEN 'stage ''typed'' cannot convert field ''n'' to int: "' || iif(instr(n, char(0)), json_extract(random(), 'pipefold: ' || 'SQLite cannot measure, cut or match text that holds NUL'),
        substr(n, 1, 200)) || '"'
    ELSE 'stage ''typed'' cannot convert field ''v'' to boolean: "' || iif(instr(v, char(0)), json_extract(random(), 'pipefold: ' || 'SQLite cannot measure, cut or match text that holds NUL'),
      substr(v, 1, 200)) || '"'
  END AS why,
  CAST(1 AS INTEGER) AS code,
  'typed' AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS INTEGER) AS code,
  'wide' AS stage
FROM (
  SELECT
    CASE WHEN typeof(k) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
      ELSE k
    END AS k,
    CASE WHEN typeof(n) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no string: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n,
    CASE WHEN typeof(v) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''v'' that is no string: ' || substr(quote(v), 1, 200))
      ELSE v
    END AS v
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE k IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_typed', 'out_wide', 'out_rejected')
  AND child.name COLLATE NOCASE NOT IN ('out_typed', 'out_wide', 'out_rejected');

CREATE TABLE IF NOT EXISTS out_typed (k TEXT, n INT4, v BOOLEAN);

CREATE TABLE IF NOT EXISTS out_wide (k TEXT, x TEXT);

CREATE TABLE IF NOT EXISTS out_rejected (k TEXT, n TEXT, v TEXT, why TEXT, code INT4, stage TEXT);

-- Delete the old rows of sink 'out_rejected'.
DELETE FROM out_rejected;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_rejected'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_rejected;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_wide;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (k, n, v)
SELECT k, n, v
FROM pipefold_out_typed;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (k, x)
SELECT k, x
FROM pipefold_out_wide;

-- Add the rows of sink 'out_rejected'.
INSERT INTO out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM pipefold_out_rejected;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_rejected;
DROP TABLE IF EXISTS temp.pipefold_out_wide;
DROP TABLE IF EXISTS temp.pipefold_out_typed;

-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    CAST(CAST(k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS k,
    CAST(CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS n,
    CAST(CAST(v AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS v
  FROM src
  WHERE k IS NOT NULL
),
wide_ranges AS (
  SELECT k, n, MIN(v) AS least_value, MAX(v) AS greatest_value
  FROM wide_rows
  WHERE n = CONCAT(N'x', NCHAR(0))
  GROUP BY k, n
)
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''wide'' has different values for "', CAST(LEFT(LEFT(CAST(n AS NVARCHAR(MAX)), LEN(CAST(n AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT, 200) AS NVARCHAR(MAX)) COLLATE DATABASE_DEFAULT, N'" where k is "', CAST(LEFT(LEFT(CAST(k AS NVARCHAR(MAX)), LEN(CAST(k AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT, 200) AS NVARCHAR(MAX)) COLLATE DATABASE_DEFAULT, N'"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest'''), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_typed'.
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST(n AS INT) IS NOT NULL THEN CAST(n AS INT)
    END AS n_int,
    CASE
      WHEN CAST(CAST(TRANSLATE(CAST(v AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'true', NCHAR(0)), CONCAT(N't', NCHAR(0)), CONCAT(N'yes', NCHAR(0)), CONCAT(N'y', NCHAR(0)), CONCAT(N'1', NCHAR(0)))
        THEN 1
      WHEN CAST(CAST(TRANSLATE(CAST(v AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'false', NCHAR(0)), CONCAT(N'f', NCHAR(0)), CONCAT(N'no', NCHAR(0)), CONCAT(N'n', NCHAR(0)), CONCAT(N'0', NCHAR(0)))
        THEN 0
    END AS v_boolean
  FROM src
)
SELECT * INTO [#pipefold_out_typed] FROM (
SELECT k, n_int AS n, v_boolean AS v
FROM typed_tried
WHERE (n IS NULL OR n_int IS NOT NULL) AND (v IS NULL OR v_boolean IS NOT NULL)
) AS computed;

-- Compute the rows of sink 'out_wide'.
WITH wide_rows AS (
  SELECT
    CAST(CAST(k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS k,
    CAST(CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS n,
    CAST(CAST(v AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS v
  FROM src
  WHERE k IS NOT NULL
)
SELECT * INTO [#pipefold_out_wide] FROM (
SELECT
  LEFT(CAST(wide_rows.k AS NVARCHAR(MAX)), LEN(CAST(wide_rows.k AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS k,
  LEFT(CAST(MAX(CASE WHEN wide_rows.n = CONCAT(N'x', NCHAR(0)) THEN wide_rows.v END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN wide_rows.n = CONCAT(N'x', NCHAR(0)) THEN wide_rows.v END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS x
FROM wide_rows
GROUP BY wide_rows.k
) AS computed;

-- Compute the rows of sink 'out_rejected'.
WITH typed_tried AS (
  SELECT
    k,
    n,
    v,
    CASE
      WHEN CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST(n AS INT) IS NOT NULL THEN CAST(n AS INT)
    END AS n_int,
    CASE
      WHEN CAST(CAST(TRANSLATE(CAST(v AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'true', NCHAR(0)), CONCAT(N't', NCHAR(0)), CONCAT(N'yes', NCHAR(0)), CONCAT(N'y', NCHAR(0)), CONCAT(N'1', NCHAR(0)))
        THEN 1
      WHEN CAST(CAST(TRANSLATE(CAST(v AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'false', NCHAR(0)), CONCAT(N'f', NCHAR(0)), CONCAT(N'no', NCHAR(0)), CONCAT(N'n', NCHAR(0)), CONCAT(N'0', NCHAR(0)))
        THEN 0
    END AS v_boolean
  FROM src
)
SELECT * INTO [#pipefold_out_rejected] FROM (
SELECT
  k,
  n,
  v,
  CASE
    WHEN n IS NOT NULL AND n_int IS NULL
      THEN CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''typed'' cannot convert field ''n'' to int: "', SUBSTRING(CAST(n AS NVARCHAR(MAX)) COLLATE Latin1_General_100_CS_AS_SC, 1, 200) COLLATE DATABASE_DEFAULT, N'"')
    ELSE CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''typed'' cannot convert field ''v'' to boolean: "', SUBSTRING(CAST(v AS NVARCHAR(MAX)) COLLATE Latin1_General_100_CS_AS_SC, 1, 200) COLLATE DATABASE_DEFAULT, N'"')
  END AS why,
  CAST(1 AS INT) AS code,
  N'typed' AS stage
FROM typed_tried
WHERE (n IS NOT NULL AND n_int IS NULL) OR (v IS NOT NULL AND v_boolean IS NULL)
UNION ALL
SELECT
  k,
  n,
  v,
  N'stage ''wide'' has a null in key field ''k''' AS why,
  CAST(3 AS INT) AS code,
  N'wide' AS stage
FROM src
WHERE k IS NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_typed'), 0),
    COALESCE(OBJECT_ID(N'out_wide'), 0),
    COALESCE(OBJECT_ID(N'out_rejected'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_typed'), 0),
    COALESCE(OBJECT_ID(N'out_wide'), 0),
    COALESCE(OBJECT_ID(N'out_rejected'), 0));

IF OBJECT_ID(N'out_typed') IS NULL
CREATE TABLE out_typed (k NVARCHAR(MAX), n INT, v BIT);

IF OBJECT_ID(N'out_wide') IS NULL
CREATE TABLE out_wide (k NVARCHAR(MAX), x NVARCHAR(MAX));

IF OBJECT_ID(N'out_rejected') IS NULL
CREATE TABLE out_rejected (
  k NVARCHAR(MAX),
  n NVARCHAR(MAX),
  v NVARCHAR(MAX),
  why NVARCHAR(MAX),
  code INT,
  stage NVARCHAR(MAX)
);

-- Delete the old rows of sink 'out_rejected'.
DELETE FROM out_rejected;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_rejected'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_rejected;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_wide;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (k, n, v)
SELECT k, n, v
FROM [#pipefold_out_typed];

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (k, x)
SELECT k, x
FROM [#pipefold_out_wide];

-- Add the rows of sink 'out_rejected'.
INSERT INTO out_rejected (k, n, v, why, code, stage)
SELECT k, n, v, why, code, stage
FROM [#pipefold_out_rejected];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_rejected];
DROP TABLE IF EXISTS [#pipefold_out_wide];
DROP TABLE IF EXISTS [#pipefold_out_typed];

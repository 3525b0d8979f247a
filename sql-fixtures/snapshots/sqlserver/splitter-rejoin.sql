-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'source ''src'' has a value in field ''x'' that fits no declared branch: its tag is "', LEFT(x__tag, 200), N'"'), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM src
WHERE CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) NOT IN (CONCAT(N'int', NCHAR(0)), CONCAT(N'string', NCHAR(0)));

-- Compute the rows of sink 'out_merged'.
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CAST(x__string AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST(x__string AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST(x__string AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST(x__string AS BIGINT) IS NOT NULL THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
    AND x__string IS NOT NULL
)
SELECT * INTO [#pipefold_out_merged] FROM (
SELECT id, CAST(x__int AS BIGINT) AS x
FROM src
WHERE CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
  AND x__int IS NOT NULL
UNION ALL
SELECT id, x_long AS x
FROM texts_tried
WHERE x IS NULL OR x_long IS NOT NULL
) AS computed;

-- Compute the rows of sink 'out_texts_error'.
WITH texts_tried AS (
  SELECT
    id,
    x__string AS x,
    CASE
      WHEN CAST(x__string AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST(x__string AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST(x__string AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST(x__string AS BIGINT) IS NOT NULL THEN CAST(x__string AS BIGINT)
    END AS x_long
  FROM src
  WHERE CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
    AND x__string IS NOT NULL
)
SELECT * INTO [#pipefold_out_texts_error] FROM (
SELECT id, x
FROM texts_tried
WHERE x IS NOT NULL AND x_long IS NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_merged'), 0), COALESCE(OBJECT_ID(N'out_texts_error'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_merged'), 0), COALESCE(OBJECT_ID(N'out_texts_error'), 0));

IF OBJECT_ID(N'out_merged') IS NULL
CREATE TABLE out_merged (id INT, x BIGINT);

IF OBJECT_ID(N'out_texts_error') IS NULL
CREATE TABLE out_texts_error (id INT, x NVARCHAR(MAX));

-- Delete the old rows of sink 'out_texts_error'.
DELETE FROM out_texts_error;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_texts_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_texts_error;

-- Delete the old rows of sink 'out_merged'.
DELETE FROM out_merged;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_merged'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_merged;

-- Add the rows of sink 'out_merged'.
INSERT INTO out_merged (id, x)
SELECT id, x
FROM [#pipefold_out_merged];

-- Add the rows of sink 'out_texts_error'.
INSERT INTO out_texts_error (id, x)
SELECT id, x
FROM [#pipefold_out_texts_error];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_texts_error];
DROP TABLE IF EXISTS [#pipefold_out_merged];

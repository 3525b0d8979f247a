-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out_src'.
SELECT * INTO [#pipefold_out_src] FROM (
SELECT
  id,
  CASE
    WHEN CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
      AND x__int IS NOT NULL THEN N'int'
    WHEN CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
      AND x__string IS NOT NULL THEN N'string'
  END AS x__tag,
  CASE
    WHEN CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
      THEN x__int
  END AS x__int,
  CASE
    WHEN CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
      THEN x__string
  END AS x__string
FROM things
WHERE x__tag IS NULL
  OR CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'int', NCHAR(0)), CONCAT(N'string', NCHAR(0)))
) AS computed;

-- Compute the rows of sink 'out_src_error'.
SELECT * INTO [#pipefold_out_src_error] FROM (
SELECT id, x__tag, x__int, x__string
FROM things
WHERE CAST(CAST(x__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) NOT IN (CONCAT(N'int', NCHAR(0)), CONCAT(N'string', NCHAR(0)))
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_src'), 0), COALESCE(OBJECT_ID(N'out_src_error'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_src'), 0), COALESCE(OBJECT_ID(N'out_src_error'), 0));

IF OBJECT_ID(N'out_src') IS NULL
CREATE TABLE out_src (id INT, x__tag NVARCHAR(MAX), x__int INT, x__string NVARCHAR(MAX));

IF OBJECT_ID(N'out_src_error') IS NULL
CREATE TABLE out_src_error (id INT, x__tag NVARCHAR(MAX), x__int INT, x__string NVARCHAR(MAX));

-- Delete the old rows of sink 'out_src_error'.
DELETE FROM out_src_error;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_src_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_src_error;

-- Delete the old rows of sink 'out_src'.
DELETE FROM out_src;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_src'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_src;

-- Add the rows of sink 'out_src'.
INSERT INTO out_src (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM [#pipefold_out_src];

-- Add the rows of sink 'out_src_error'.
INSERT INTO out_src_error (id, x__tag, x__int, x__string)
SELECT id, x__tag, x__int, x__string
FROM [#pipefold_out_src_error];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_src_error];
DROP TABLE IF EXISTS [#pipefold_out_src];

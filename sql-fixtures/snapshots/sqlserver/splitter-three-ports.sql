-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(CONCAT('pipefold: [', CASE
    WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) NOT IN (CONCAT(N'int', NCHAR(0)), CONCAT(N'long', NCHAR(0)), CONCAT(N'itemMeta', NCHAR(0)))
      THEN CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "', LEFT(item__tag, 200), N'"')
    ELSE N'source ''src'' has a null in field ''item'', which is declared not null'
  END, ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM src
WHERE CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) NOT IN (CONCAT(N'int', NCHAR(0)), CONCAT(N'long', NCHAR(0)), CONCAT(N'itemMeta', NCHAR(0)))
  OR item__tag IS NULL
  OR (CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
    AND item__int IS NULL)
  OR (CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'long', NCHAR(0))
    AND item__long IS NULL);

-- Compute the rows of sink 'out_split_int'.
SELECT * INTO [#pipefold_out_split_int] FROM (
SELECT id, [user], item__int AS item
FROM src
WHERE CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
  AND item__int IS NOT NULL
) AS computed;

-- Compute the rows of sink 'out_split_long'.
SELECT * INTO [#pipefold_out_split_long] FROM (
SELECT id, [user], item__long AS item
FROM src
WHERE CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'long', NCHAR(0))
  AND item__long IS NOT NULL
) AS computed;

-- Compute the rows of sink 'out_split_itemMeta'.
SELECT * INTO [#pipefold_out_split_item_meta] FROM (
SELECT
  id,
  [user],
  CASE
    WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
      AND item__int IS NOT NULL THEN N'int'
    WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'long', NCHAR(0))
      AND item__long IS NOT NULL THEN N'long'
    WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'itemMeta', NCHAR(0))
      THEN N'itemMeta'
  END AS item__tag,
  [item__itemMeta__id] AS item__id,
  [item__itemMeta__desc] AS item__desc
FROM src
WHERE CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'itemMeta', NCHAR(0))
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_split_int'), 0),
    COALESCE(OBJECT_ID(N'out_split_long'), 0),
    COALESCE(OBJECT_ID(N'[out_split_itemMeta]'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_split_int'), 0),
    COALESCE(OBJECT_ID(N'out_split_long'), 0),
    COALESCE(OBJECT_ID(N'[out_split_itemMeta]'), 0));

IF OBJECT_ID(N'out_split_int') IS NULL
CREATE TABLE out_split_int (id BIGINT, [user] NVARCHAR(MAX), item INT);

IF OBJECT_ID(N'out_split_long') IS NULL
CREATE TABLE out_split_long (id BIGINT, [user] NVARCHAR(MAX), item BIGINT);

IF OBJECT_ID(N'[out_split_itemMeta]') IS NULL
CREATE TABLE [out_split_itemMeta] (
  id BIGINT,
  [user] NVARCHAR(MAX),
  item__tag NVARCHAR(MAX),
  item__id BIGINT,
  item__desc NVARCHAR(MAX)
);

-- Delete the old rows of sink 'out_split_itemMeta'.
DELETE FROM [out_split_itemMeta];
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_split_itemMeta'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM [out_split_itemMeta];

-- Delete the old rows of sink 'out_split_long'.
DELETE FROM out_split_long;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_split_long'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_split_long;

-- Delete the old rows of sink 'out_split_int'.
DELETE FROM out_split_int;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_split_int'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_split_int;

-- Add the rows of sink 'out_split_int'.
INSERT INTO out_split_int (id, [user], item)
SELECT id, [user], item
FROM [#pipefold_out_split_int];

-- Add the rows of sink 'out_split_long'.
INSERT INTO out_split_long (id, [user], item)
SELECT id, [user], item
FROM [#pipefold_out_split_long];

-- Add the rows of sink 'out_split_itemMeta'.
INSERT INTO [out_split_itemMeta] (id, [user], item__tag, item__id, item__desc)
SELECT id, [user], item__tag, item__id, item__desc
FROM [#pipefold_out_split_item_meta];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_split_item_meta];
DROP TABLE IF EXISTS [#pipefold_out_split_long];
DROP TABLE IF EXISTS [#pipefold_out_split_int];

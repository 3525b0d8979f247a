-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of source 'src'.
WITH src_parts_1 AS (
  SELECT
    item,
    CASE WHEN (SELECT COUNT(*) FROM OPENJSON(CASE WHEN ISJSON('[' + CAST(item AS NVARCHAR(MAX)) + ']') = 1 THEN '[' + CAST(item AS NVARCHAR(MAX)) + ']' END)) = 1
      THEN TRIM(' ' + CHAR(9) + CHAR(10) + CHAR(13) FROM CAST(item AS NVARCHAR(MAX)))
    END AS item_json
  FROM stored
),
src_parts_2 AS (
  SELECT
    item,
    item_json,
    CASE ASCII(item_json)
      WHEN ASCII('{') THEN 'object' WHEN ASCII('[') THEN 'array' WHEN ASCII('"') THEN 'string'
      WHEN ASCII('t') THEN 'boolean' WHEN ASCII('f') THEN 'boolean' WHEN ASCII('n') THEN 'null'
      WHEN ASCII(item_json) THEN 'number'
    END AS item_type
  FROM src_parts_1
),
src_parts_3 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE WHEN item_type = N'number' THEN item_json END AS item_number,
    CASE
      WHEN item_type = N'string' THEN (SELECT [value] FROM OPENJSON('[' + item_json + ']'))
    END AS item_text
  FROM src_parts_2
),
src_parts_4 AS (
  SELECT
    item,
    item_json,
    item_type,
    TRY_CAST(CASE
      WHEN LEN(item_number) <= 1000 AND CAST(item_number AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        AND CAST(item_number AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+.0-9]%'
        AND CAST(item_number AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND CAST(item_number AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%.%[1-9]%'
      THEN item_number
    END AS DECIMAL(19, 0)) AS item_whole,
    item_text
  FROM src_parts_3
),
src_parts_5 AS (
  SELECT
    item,
    item_json,
    item_type,
    CASE
      WHEN item_whole >= -2147483648 AND item_whole <= 2147483647 THEN CAST(item_whole AS INT)
    END AS item__int,
    item_text
  FROM src_parts_4
),
src_parts_6 AS (
  SELECT
    item,
    item_json,
    item_type,
    item__int,
    item_text,
    CASE
      WHEN item_text IS NOT NULL THEN N'string'
      WHEN item__int IS NOT NULL THEN N'int'
    END AS item__tag
  FROM src_parts_5
)
SELECT * INTO [#pipefold_src_parts] FROM (
SELECT
  CAST(item AS NVARCHAR(MAX)) AS item,
  item__int,
  item_text,
  item__tag,
  CASE
    WHEN (item IS NOT NULL AND item_json IS NULL) OR (item_type <> N'null' AND item__tag IS NULL)
      THEN 1
    ELSE 0
  END AS item_rejected
FROM src_parts_6
) AS computed;

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST(CONCAT('pipefold: [', N'source ''src'' has a null in field ''item'', which is declared not null', ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM [#pipefold_src_parts]
WHERE item_rejected = 0 AND item__tag IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'good'), 0), COALESCE(OBJECT_ID(N'bad'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'good'), 0), COALESCE(OBJECT_ID(N'bad'), 0));

IF OBJECT_ID(N'good') IS NULL
CREATE TABLE good (item__tag NVARCHAR(MAX), item__int INT, item__string NVARCHAR(MAX));

IF OBJECT_ID(N'bad') IS NULL
CREATE TABLE bad (item NVARCHAR(MAX));

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST(CONCAT('pipefold: [', N'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT CAST(CONCAT('pipefold: [', N'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (item__tag, item__int, item__string)
SELECT
  item__tag,
  CASE WHEN item__tag = N'int' THEN item__int END AS item__int,
  CASE WHEN item__tag = N'string' THEN item_text END AS item__string
FROM [#pipefold_src_parts]
WHERE item_rejected = 0;

-- Add the rows of sink 'bad'.
INSERT INTO bad (item)
SELECT item
FROM [#pipefold_src_parts]
WHERE item_rejected = 1;

COMMIT;

DROP TABLE IF EXISTS [#pipefold_src_parts];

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
    WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) <> CONCAT(N'Item', NCHAR(0))
      THEN CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "', LEFT(item__tag, 200), N'"')
    WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) NOT IN (CONCAT(N'int', NCHAR(0)), CONCAT(N'string', NCHAR(0)))
      THEN CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "', LEFT(either__tag, 200), N'"')
    ELSE N'source ''src'' has a null in field ''either'', which is declared not null'
  END, ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM src
WHERE CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) <> CONCAT(N'Item', NCHAR(0))
  OR CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) NOT IN (CONCAT(N'int', NCHAR(0)), CONCAT(N'string', NCHAR(0)))
  OR either__tag IS NULL
  OR (CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
    AND either__int IS NULL)
  OR (CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
    AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    value,
    [user],
    [unit price],
    CASE
      WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'Item', NCHAR(0))
        THEN N'Item'
    END AS item__tag,
    CASE
      WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'Item', NCHAR(0))
        THEN item__id
    END AS item__id,
    CASE
      WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'Item', NCHAR(0))
        THEN item__end
    END AS item__end,
    CASE
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
        AND either__int IS NOT NULL THEN N'int'
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
        AND either__string IS NOT NULL THEN N'string'
    END AS either__tag,
    CASE
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
        THEN either__int
    END AS either__int,
    CASE
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
        THEN either__string
    END AS either__string,
    TRY_CAST(CAST(value AS BIGINT) * 2 AS INT) AS new_value
  FROM src
)
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ', CAST(value AS NVARCHAR(MAX)), N' and 2'), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM more_values
WHERE new_value IS NULL AND value IS NOT NULL;

-- Compute the rows of sink 'out'.
WITH more_values AS (
  SELECT
    value,
    [user],
    [unit price],
    CASE
      WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'Item', NCHAR(0))
        THEN N'Item'
    END AS item__tag,
    CASE
      WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'Item', NCHAR(0))
        THEN item__id
    END AS item__id,
    CASE
      WHEN CAST(CAST(item__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'Item', NCHAR(0))
        THEN item__end
    END AS item__end,
    CASE
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
        AND either__int IS NOT NULL THEN N'int'
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
        AND either__string IS NOT NULL THEN N'string'
    END AS either__tag,
    CASE
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'int', NCHAR(0))
        THEN either__int
    END AS either__int,
    CASE
      WHEN CAST(CAST(either__tag AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CONCAT(N'string', NCHAR(0))
        THEN either__string
    END AS either__string,
    TRY_CAST(CAST(value AS BIGINT) * 2 AS INT) AS new_value
  FROM src
)
SELECT * INTO [#pipefold_out] FROM (
SELECT
  new_value AS value,
  CASE WHEN CAST([user] AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE N'%[ŉƀ-ƟƢ-ƮƱ-ȗȜ-ʞͅͰ-ͽͿϏ-ϿѠ-ҏӀ-ևႠ-ჿᎠ-ᏽᲀ-Ჿᵹ-ᶎẖ-ẟỺ-ῼΩKÅℲⅎⅠ-ↄⒶ-ⓩⰀ-ⴭꙀ-ꟿꭓ-ꮿﬀ-ﬗ'
      + NCHAR(55297) + NCHAR(55299) + NCHAR(55302) + NCHAR(55323) + NCHAR(55354) + N']%'
    THEN CAST(CAST(CONCAT('pipefold: [', CONCAT(N'stage ''more'' cannot compute field ''user'': ', LEFT([user], 200)), ']', LEFT(NEWID(), 0)) AS INT) AS NVARCHAR(MAX))
    ELSE UPPER(REPLACE(REPLACE(REPLACE(TRANSLATE(CAST([user] AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, N'µıſς', N'ΜISΣ'), N'ß', N'SS'), N'ΐ', N'Ϊ́'), N'ΰ', N'Ϋ́'))
  END COLLATE DATABASE_DEFAULT AS [user],
  [unit price],
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  value AS old,
  CASE WHEN [unit price] < CAST(N'10.0' AS FLOAT) AND item__end IS NOT NULL THEN 1 WHEN NOT ([unit price] < CAST(N'10.0' AS FLOAT) AND item__end IS NOT NULL) THEN 0 END AS cheap,
  item__id AS item_id,
  item__tag AS same_item__tag,
  item__id AS same_item__id,
  item__end AS same_item__end,
  either__tag AS same_either__tag,
  either__int AS same_either__int,
  either__string AS same_either__string,
  CASE WHEN item__tag IS NOT NULL THEN 1 ELSE 0 END AS has_item,
  N'order' AS kind
FROM more_values
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out'), 0));

IF OBJECT_ID(N'out') IS NULL
CREATE TABLE out (
  value INT,
  [user] NVARCHAR(MAX),
  [unit price] FLOAT,
  item__tag NVARCHAR(MAX),
  item__id INT,
  item__end NVARCHAR(MAX),
  either__tag NVARCHAR(MAX),
  either__int INT,
  either__string NVARCHAR(MAX),
  old INT,
  cheap BIT,
  item_id INT,
  same_item__tag NVARCHAR(MAX),
  same_item__id INT,
  same_item__end NVARCHAR(MAX),
  same_either__tag NVARCHAR(MAX),
  same_either__int INT,
  same_either__string NVARCHAR(MAX),
  has_item BIT,
  kind NVARCHAR(MAX)
);

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (
  value,
  [user],
  [unit price],
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
)
SELECT
  value,
  [user],
  [unit price],
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
FROM [#pipefold_out];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out];

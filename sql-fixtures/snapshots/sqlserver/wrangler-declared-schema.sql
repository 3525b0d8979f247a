-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out'.
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS [QTY_long],
    CASE WHEN qty IS NULL THEN N'0' END AS [QTY_2],
    CASE
      WHEN CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST(id AS INT) IS NOT NULL THEN CAST(id AS INT)
    END AS id_int,
    CAST(code AS NVARCHAR(MAX)) AS code_string,
    CASE WHEN code IS NULL THEN N'n/a' END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    [QTY_long],
    [QTY_2],
    id_int,
    CASE
      WHEN CAST([QTY_2] AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST([QTY_2] AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST([QTY_2] AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST([QTY_2] AS BIGINT) IS NOT NULL THEN CAST([QTY_2] AS BIGINT)
    END AS [QTY_long0],
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT * INTO [#pipefold_out] FROM (
SELECT
  COALESCE([QTY_long], [QTY_long0]) AS [QTY],
  id_int AS id,
  code1 AS code,
  CAST(NULL AS NVARCHAR(MAX)) AS note
FROM w_values_2
WHERE ([QTY_long0] IS NOT NULL
    OR [QTY_2] IS NULL
    OR DATALENGTH(CAST(CASE WHEN LEN((N' ' + NCHAR(9) + NCHAR(13) + NCHAR(10)) COLLATE Latin1_General_100_CS_AS_SC) < LEN((N' ' + NCHAR(9) + NCHAR(13) + NCHAR(10)) COLLATE Latin1_General_100_BIN2)
      THEN CAST(CAST(CONCAT('pipefold: [', 'SQL Server cannot trim a character beyond U+FFFF', ']', LEFT(NEWID(), 0)) AS INT) AS NVARCHAR(MAX))
      ELSE REVERSE(STUFF(TRIM((N' ' + NCHAR(9) + NCHAR(13) + NCHAR(10)) FROM NCHAR(65535) + REVERSE(CAST([QTY_2] AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2)), 1, 1, N''))
    END COLLATE DATABASE_DEFAULT AS NVARCHAR(MAX))) / 2 = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR DATALENGTH(CAST(CASE WHEN LEN((N' ' + NCHAR(9) + NCHAR(13) + NCHAR(10)) COLLATE Latin1_General_100_CS_AS_SC) < LEN((N' ' + NCHAR(9) + NCHAR(13) + NCHAR(10)) COLLATE Latin1_General_100_BIN2)
      THEN CAST(CAST(CONCAT('pipefold: [', 'SQL Server cannot trim a character beyond U+FFFF', ']', LEFT(NEWID(), 0)) AS INT) AS NVARCHAR(MAX))
      ELSE REVERSE(STUFF(TRIM((N' ' + NCHAR(9) + NCHAR(13) + NCHAR(10)) FROM NCHAR(65535) + REVERSE(CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2)), 1, 1, N''))
    END COLLATE DATABASE_DEFAULT AS NVARCHAR(MAX))) / 2 = 0)
  AND id_int IS NOT NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out'), 0));

IF OBJECT_ID(N'out') IS NULL
CREATE TABLE out ([QTY] BIGINT, id INT, code NVARCHAR(MAX), note NVARCHAR(MAX));

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out ([QTY], id, code, note)
SELECT [QTY], id, code, note
FROM [#pipefold_out];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out];

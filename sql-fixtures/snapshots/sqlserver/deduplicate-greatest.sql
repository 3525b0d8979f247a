-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'kept_out'.
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY CAST(CAST(g AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) ORDER BY CASE WHEN i IS NULL THEN 1 ELSE 0 END, i DESC, CASE WHEN CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IS NULL THEN 1 ELSE 0 END, CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0)) AS place
  FROM src
)
SELECT * INTO [#pipefold_kept_out] FROM (
SELECT g, i, s
FROM kept_ranked
WHERE place = 1
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'kept_out'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'kept_out'), 0));

IF OBJECT_ID(N'kept_out') IS NULL
CREATE TABLE kept_out (g NVARCHAR(MAX), i INT, s NVARCHAR(MAX));

-- Delete the old rows of sink 'kept_out'.
DELETE FROM kept_out;
SELECT CAST(CONCAT('pipefold: [', N'sink ''kept_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM kept_out;

-- Add the rows of sink 'kept_out'.
INSERT INTO kept_out (g, i, s)
SELECT g, i, s
FROM [#pipefold_kept_out];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_kept_out];

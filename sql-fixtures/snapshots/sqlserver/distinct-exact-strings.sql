-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'keys_out'.
SELECT * INTO [#pipefold_keys_out] FROM (
SELECT
  LEFT(CAST(CAST(CAST(words.k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS NVARCHAR(MAX)), LEN(CAST(CAST(CAST(words.k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS k
FROM words
GROUP BY
  CAST(CAST(words.k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0)
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'keys_out'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'keys_out'), 0));

IF OBJECT_ID(N'keys_out') IS NULL
CREATE TABLE keys_out (k NVARCHAR(MAX));

-- Delete the old rows of sink 'keys_out'.
DELETE FROM keys_out;
SELECT CAST(CONCAT('pipefold: [', N'sink ''keys_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM keys_out;

-- Add the rows of sink 'keys_out'.
INSERT INTO keys_out (k)
SELECT k
FROM [#pipefold_keys_out];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_keys_out];

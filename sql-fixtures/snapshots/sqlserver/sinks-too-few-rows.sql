-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out'.
SELECT * INTO [#pipefold_out] FROM (
SELECT k, n
FROM src
) AS computed;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_count AS (
  SELECT COUNT(*) AS row_count
  FROM [#pipefold_out]
)
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'sink ''out'' has too few rows: ', CAST(row_count AS NVARCHAR(MAX)), N', and its minRows is 2'), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM out_count
WHERE row_count < 2;

-- Compute the rows of sink 'first'.
SELECT * INTO [#pipefold_first] FROM (
SELECT k, n
FROM src
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'first_table'), 0), COALESCE(OBJECT_ID(N'result'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'first_table'), 0), COALESCE(OBJECT_ID(N'result'), 0));

IF OBJECT_ID(N'first_table') IS NULL
CREATE TABLE first_table (k NVARCHAR(MAX), n INT);

IF OBJECT_ID(N'result') IS NULL
CREATE TABLE result (k NVARCHAR(MAX), n INT);

-- Delete the old rows of sink 'out'.
DELETE FROM result;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM result;

-- Delete the old rows of sink 'first'.
DELETE FROM first_table;
SELECT CAST(CONCAT('pipefold: [', N'sink ''first'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM first_table;

-- Add the rows of sink 'first'.
INSERT INTO first_table (k, n)
SELECT k, n
FROM [#pipefold_first];

-- Add the rows of sink 'out'.
INSERT INTO result (k, n)
SELECT k, n
FROM [#pipefold_out];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_first];
DROP TABLE IF EXISTS [#pipefold_out];

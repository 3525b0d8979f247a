-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of source 'src'.
SELECT * INTO [#pipefold_src] FROM (
SELECT n
FROM src
) AS computed;

-- Compute the rows of stage 'text'.
SELECT * INTO [#pipefold_text] FROM (
-- text: Numbers as text
SELECT CAST(n AS NVARCHAR(MAX)) AS n
FROM [#pipefold_src]
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_text'), 0), COALESCE(OBJECT_ID(N'out_twice'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_text'), 0), COALESCE(OBJECT_ID(N'out_twice'), 0));

IF OBJECT_ID(N'out_text') IS NULL
CREATE TABLE out_text (n NVARCHAR(MAX));

IF OBJECT_ID(N'out_twice') IS NULL
CREATE TABLE out_twice (n NVARCHAR(MAX));

-- Delete the old rows of sink 'out_twice'.
DELETE FROM out_twice;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_twice'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_twice;

-- Delete the old rows of sink 'out_text'.
DELETE FROM out_text;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_text'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_text;

-- Add the rows of sink 'out_text'.
INSERT INTO out_text (n)
SELECT n
FROM [#pipefold_text];

-- Add the rows of sink 'out_twice'.
INSERT INTO out_twice (n)
SELECT n
FROM [#pipefold_text]
UNION ALL
SELECT n
FROM [#pipefold_text];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_text];
DROP TABLE IF EXISTS [#pipefold_src];

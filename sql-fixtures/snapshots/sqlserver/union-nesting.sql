-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out_i'.
WITH u AS (
  SELECT n
  FROM one
  UNION ALL
  SELECT n
  FROM two
)
SELECT * INTO [#pipefold_out_i] FROM (
SELECT n
FROM u
INTERSECT
SELECT n
FROM two
) AS computed;

-- Compute the rows of sink 'out_outer'.
WITH [inner] AS (
  SELECT n
  FROM both_
  EXCEPT
  SELECT n
  FROM two
)
SELECT * INTO [#pipefold_out_outer] FROM (
SELECT n
FROM both_
EXCEPT
SELECT n
FROM [inner]
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_i'), 0), COALESCE(OBJECT_ID(N'out_outer'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_i'), 0), COALESCE(OBJECT_ID(N'out_outer'), 0));

IF OBJECT_ID(N'out_i') IS NULL
CREATE TABLE out_i (n INT);

IF OBJECT_ID(N'out_outer') IS NULL
CREATE TABLE out_outer (n INT);

-- Delete the old rows of sink 'out_outer'.
DELETE FROM out_outer;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_outer'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_outer;

-- Delete the old rows of sink 'out_i'.
DELETE FROM out_i;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_i'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_i;

-- Add the rows of sink 'out_i'.
INSERT INTO out_i (n)
SELECT n
FROM [#pipefold_out_i];

-- Add the rows of sink 'out_outer'.
INSERT INTO out_outer (n)
SELECT n
FROM [#pipefold_out_outer];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_outer];
DROP TABLE IF EXISTS [#pipefold_out_i];

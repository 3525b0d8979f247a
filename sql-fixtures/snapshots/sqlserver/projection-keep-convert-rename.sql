-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out_p'.
SELECT * INTO [#pipefold_out_p] FROM (
SELECT id, CAST(cost AS FLOAT) AS price
FROM src
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_p'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_p'), 0));

IF OBJECT_ID(N'out_p') IS NULL
CREATE TABLE out_p (id NVARCHAR(MAX), price FLOAT);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM [#pipefold_out_p];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_p];

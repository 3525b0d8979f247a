-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''typed'' cannot convert field ''amount'' to long: "', LEFT(amount, 200), N'"'), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM src
WHERE amount IS NOT NULL
  AND NOT (CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
    AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
    AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
    AND TRY_CAST(amount AS BIGINT) IS NOT NULL);

-- Compute the rows of sink 'out_typed'.
SELECT * INTO [#pipefold_out_typed] FROM (
SELECT
  CASE
    WHEN CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
      AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
      AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
      AND TRY_CAST(amount AS BIGINT) IS NOT NULL THEN CAST(amount AS BIGINT)
  END AS amount
FROM src
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_typed'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_typed'), 0));

IF OBJECT_ID(N'out_typed') IS NULL
CREATE TABLE out_typed (amount BIGINT);

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (amount)
SELECT amount
FROM [#pipefold_out_typed];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_typed];

-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out_typed'.
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST(amount AS INT) IS NOT NULL THEN CAST(amount AS INT)
    END AS amount_int
  FROM src
)
SELECT * INTO [#pipefold_out_typed] FROM (
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL
) AS computed;

-- Compute the rows of sink 'out_typed_error'.
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+0-9]%'
        AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]'
        AND CAST(amount AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2 NOT LIKE '_%[-+]%'
        AND TRY_CAST(amount AS INT) IS NOT NULL THEN CAST(amount AS INT)
    END AS amount_int
  FROM src
)
SELECT * INTO [#pipefold_out_typed_error] FROM (
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_typed'), 0), COALESCE(OBJECT_ID(N'out_typed_error'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_typed'), 0), COALESCE(OBJECT_ID(N'out_typed_error'), 0));

IF OBJECT_ID(N'out_typed') IS NULL
CREATE TABLE out_typed (n INT);

IF OBJECT_ID(N'out_typed_error') IS NULL
CREATE TABLE out_typed_error (id INT, amount NVARCHAR(MAX));

-- Delete the old rows of sink 'out_typed_error'.
DELETE FROM out_typed_error;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_typed_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_typed_error;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM [#pipefold_out_typed];

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM [#pipefold_out_typed_error];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_typed_error];
DROP TABLE IF EXISTS [#pipefold_out_typed];

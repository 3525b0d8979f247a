-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out_p'.
SELECT * INTO [#pipefold_out_p] FROM (
SELECT
  id,
  CASE
    WHEN x = 0 OR ABS(x) >= 0.001 AND ABS(x) < 1e7 THEN CASE
      WHEN TRY_CAST(FORMAT(x, '0.0#################', 'en-US') AS FLOAT) = x
        THEN FORMAT(x, '0.0#################', 'en-US')
      ELSE FORMAT(x, 'G17', 'en-US') + CASE WHEN x = FLOOR(x) THEN '.0' ELSE '' END
    END
    WHEN TRY_CAST(FORMAT(x, '0.0#############E0', 'en-US') AS FLOAT) = x
      THEN FORMAT(x, '0.0#############E0', 'en-US')
    ELSE REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(FORMAT(x, 'E16', 'en-US'),
      '+00', ''), '+0', ''), '+', ''), '-00', '-'), '-0', '-')
  END AS x
FROM src
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_p'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_p'), 0));

IF OBJECT_ID(N'out_p') IS NULL
CREATE TABLE out_p (id INT, x NVARCHAR(MAX));

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, x)
SELECT id, x
FROM [#pipefold_out_p];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_p];

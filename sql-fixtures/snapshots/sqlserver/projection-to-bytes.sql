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
  CASE b WHEN 1 THEN 0xFF WHEN 0 THEN 0x00 END AS b,
  CAST(CAST(i AS INT) AS VARBINARY(4)) AS i,
  CAST(CAST(l AS BIGINT) AS VARBINARY(8)) AS l,
  CAST(f AS VARBINARY(8)) AS f,
  CAST(d AS VARBINARY(8)) AS d,
  CAST(CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) AS VARBINARY(MAX)) AS s
FROM src
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_p'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_p'), 0));

IF OBJECT_ID(N'out_p') IS NULL
CREATE TABLE out_p (
  b VARBINARY(MAX),
  i VARBINARY(MAX),
  l VARBINARY(MAX),
  f VARBINARY(MAX),
  d VARBINARY(MAX),
  s VARBINARY(MAX)
);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (b, i, l, f, d, s)
SELECT b, i, l, f, d, s
FROM [#pipefold_out_p];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_p];

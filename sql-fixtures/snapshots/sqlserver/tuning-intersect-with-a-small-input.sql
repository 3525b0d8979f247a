-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'in_all'.
WITH all_keys AS (
  SELECT
    CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS s,
    n
  FROM big
  INTERSECT
  SELECT
    CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS s,
    n
  FROM bigger
  INTERSECT
  SELECT
    CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS s,
    n
  FROM small
)
SELECT * INTO [#pipefold_in_all] FROM (
SELECT
  LEFT(CAST(s AS NVARCHAR(MAX)), LEN(CAST(s AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS s,
  n
FROM all_keys
) AS computed;

-- Compute the rows of sink 'in_two'.
WITH two_keys AS (
  SELECT
    CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS s,
    n
  FROM big
  INTERSECT
  SELECT
    CAST(CAST(s AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS s,
    n
  FROM small
)
SELECT * INTO [#pipefold_in_two] FROM (
SELECT
  LEFT(CAST(s AS NVARCHAR(MAX)), LEN(CAST(s AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS s,
  n
FROM two_keys
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'in_all'), 0), COALESCE(OBJECT_ID(N'in_two'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'in_all'), 0), COALESCE(OBJECT_ID(N'in_two'), 0));

IF OBJECT_ID(N'in_all') IS NULL
CREATE TABLE in_all (s NVARCHAR(MAX), n INT);

IF OBJECT_ID(N'in_two') IS NULL
CREATE TABLE in_two (s NVARCHAR(MAX), n INT);

-- Delete the old rows of sink 'in_two'.
DELETE FROM in_two;
SELECT CAST(CONCAT('pipefold: [', N'sink ''in_two'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM in_two;

-- Delete the old rows of sink 'in_all'.
DELETE FROM in_all;
SELECT CAST(CONCAT('pipefold: [', N'sink ''in_all'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM in_all;

-- Add the rows of sink 'in_all'.
INSERT INTO in_all (s, n)
SELECT s, n
FROM [#pipefold_in_all];

-- Add the rows of sink 'in_two'.
INSERT INTO in_two (s, n)
SELECT s, n
FROM [#pipefold_in_two];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_in_two];
DROP TABLE IF EXISTS [#pipefold_in_all];

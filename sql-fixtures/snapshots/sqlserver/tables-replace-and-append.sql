-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'replaced'.
SELECT * INTO [#pipefold_replaced] FROM (
SELECT n
FROM numbers
) AS computed;

-- Compute the rows of sink 'appended'.
SELECT * INTO [#pipefold_appended] FROM (
SELECT n
FROM numbers
) AS computed;

-- Compute the rows of sink 'made'.
SELECT * INTO [#pipefold_made] FROM (
SELECT n
FROM numbers
) AS computed;

-- Compute the rows of sink 'begun'.
SELECT * INTO [#pipefold_begun] FROM (
SELECT n
FROM numbers
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'replaced'), 0), COALESCE(OBJECT_ID(N'made'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'replaced'), 0), COALESCE(OBJECT_ID(N'made'), 0));

IF OBJECT_ID(N'replaced') IS NULL
CREATE TABLE replaced (n INT);

IF OBJECT_ID(N'appended') IS NULL
CREATE TABLE appended (n INT);

IF OBJECT_ID(N'made') IS NULL
CREATE TABLE made (n INT);

IF OBJECT_ID(N'begun') IS NULL
CREATE TABLE begun (n INT);

-- Delete the old rows of sink 'made'.
DELETE FROM made;
SELECT CAST(CONCAT('pipefold: [', N'sink ''made'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM made;

-- Delete the old rows of sink 'replaced'.
DELETE FROM replaced;
SELECT CAST(CONCAT('pipefold: [', N'sink ''replaced'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM replaced;

-- Add the rows of sink 'replaced'.
INSERT INTO replaced (n)
SELECT n
FROM [#pipefold_replaced];

-- Add the rows of sink 'appended'.
INSERT INTO appended (n)
SELECT n
FROM [#pipefold_appended];

-- Add the rows of sink 'made'.
INSERT INTO made (n)
SELECT n
FROM [#pipefold_made];

-- Add the rows of sink 'begun'.
INSERT INTO begun (n)
SELECT n
FROM [#pipefold_begun];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_begun];
DROP TABLE IF EXISTS [#pipefold_made];
DROP TABLE IF EXISTS [#pipefold_appended];
DROP TABLE IF EXISTS [#pipefold_replaced];

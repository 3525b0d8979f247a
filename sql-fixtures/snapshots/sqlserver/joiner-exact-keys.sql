-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out_located'.
SELECT * INTO [#pipefold_out_located] FROM (
SELECT orders.id, customers.city
FROM orders
LEFT JOIN customers ON CAST(CAST(orders.customer AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CAST(CAST(customers.customer AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0)
) AS computed;

-- Compute the rows of sink 'out_everyone'.
SELECT * INTO [#pipefold_out_everyone] FROM (
SELECT orders.id, customers.city
FROM orders
FULL JOIN customers ON COALESCE(CAST(CAST(orders.customer AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0), CONCAT(N'-', NCHAR(0))) = COALESCE(CAST(CAST(customers.customer AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0), CONCAT(N'-', NCHAR(0)))
  AND CASE WHEN orders.customer IS NULL THEN 1 ELSE 0 END = CASE WHEN customers.customer IS NULL THEN 1 ELSE 0 END
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_located'), 0), COALESCE(OBJECT_ID(N'out_everyone'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_located'), 0), COALESCE(OBJECT_ID(N'out_everyone'), 0));

IF OBJECT_ID(N'out_located') IS NULL
CREATE TABLE out_located (id INT, city NVARCHAR(MAX));

IF OBJECT_ID(N'out_everyone') IS NULL
CREATE TABLE out_everyone (id INT, city NVARCHAR(MAX));

-- Delete the old rows of sink 'out_everyone'.
DELETE FROM out_everyone;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_everyone'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_everyone;

-- Delete the old rows of sink 'out_located'.
DELETE FROM out_located;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_located'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_located;

-- Add the rows of sink 'out_located'.
INSERT INTO out_located (id, city)
SELECT id, city
FROM [#pipefold_out_located];

-- Add the rows of sink 'out_everyone'.
INSERT INTO out_everyone (id, city)
SELECT id, city
FROM [#pipefold_out_everyone];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_everyone];
DROP TABLE IF EXISTS [#pipefold_out_located];

-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN TRANSLATE(CAST(x AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, '123456789tz ', '000000000TZT') = '0000-00-00'
        AND TRY_CAST(x AS DATE) IS NOT NULL THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''text'' cannot convert field ''x'' to string: ', CAST(x AS NVARCHAR(MAX))), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (x IS NOT NULL);

-- Compute the rows of sink 'good'.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN TRANSLATE(CAST(x AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, '123456789tz ', '000000000TZT') = '0000-00-00'
        AND TRY_CAST(x AS DATE) IS NOT NULL THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
),
typed AS (
  SELECT x_date AS x
  FROM typed_tried
  WHERE x IS NULL OR x_date IS NOT NULL
)
SELECT * INTO [#pipefold_good] FROM (
SELECT CASE WHEN x IS NOT NULL THEN CONVERT(NVARCHAR(10), x, 23) END AS x
FROM typed
) AS computed;

-- Compute the rows of sink 'bad'.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN TRANSLATE(CAST(x AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2, '123456789tz ', '000000000TZT') = '0000-00-00'
        AND TRY_CAST(x AS DATE) IS NOT NULL THEN CAST(x AS DATE)
    END AS x_date
  FROM stored
)
SELECT * INTO [#pipefold_bad] FROM (
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_date IS NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'good'), 0), COALESCE(OBJECT_ID(N'bad'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'good'), 0), COALESCE(OBJECT_ID(N'bad'), 0));

IF OBJECT_ID(N'good') IS NULL
CREATE TABLE good (x NVARCHAR(MAX));

IF OBJECT_ID(N'bad') IS NULL
CREATE TABLE bad (x NVARCHAR(MAX));

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST(CONCAT('pipefold: [', N'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT CAST(CONCAT('pipefold: [', N'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM [#pipefold_good];

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM [#pipefold_bad];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_bad];
DROP TABLE IF EXISTS [#pipefold_good];

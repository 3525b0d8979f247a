-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Check the rows of stage 'wide', and fail at a bad one.
WITH wide_rows AS (
  SELECT
    CAST(CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS id,
    CAST(CAST(attribute AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS attribute,
    CAST(CAST(value AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS value
  FROM src
  WHERE id IS NOT NULL
),
wide_ranges AS (
  SELECT
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (CONCAT(N'Address', NCHAR(0)), CONCAT(N'Office Address', NCHAR(0)))
        THEN CAST(CAST(N'Address' AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0)
      ELSE wide_rows.attribute
    END AS attribute,
    MIN(wide_rows.value) AS least_value,
    MAX(wide_rows.value) AS greatest_value
  FROM wide_rows
  WHERE wide_rows.attribute IN (CONCAT(N'Firstname', NCHAR(0)), CONCAT(N'Lastname', NCHAR(0)), CONCAT(N'Address', NCHAR(0)), CONCAT(N'Office Address', NCHAR(0)))
  GROUP BY
    wide_rows.id,
    CASE
      WHEN wide_rows.attribute IN (CONCAT(N'Address', NCHAR(0)), CONCAT(N'Office Address', NCHAR(0)))
        THEN CAST(CAST(N'Address' AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0)
      ELSE wide_rows.attribute
    END
)
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''wide'' has different values for "', CAST(LEFT(LEFT(CAST(attribute AS NVARCHAR(MAX)), LEN(CAST(attribute AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT, 200) AS NVARCHAR(MAX)) COLLATE DATABASE_DEFAULT, N'" where id is "', CAST(LEFT(LEFT(CAST(id AS NVARCHAR(MAX)), LEN(CAST(id AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT, 200) AS NVARCHAR(MAX)) COLLATE DATABASE_DEFAULT, N'"; name the field that tells the latest in ''orderBy'', or set ''onDuplicate: greatest'''), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM wide_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_wide'.
WITH wide_rows AS (
  SELECT
    CAST(CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS id,
    CAST(CAST(attribute AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS attribute,
    CAST(CAST(value AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT * INTO [#pipefold_out_wide] FROM (
SELECT
  LEFT(CAST(wide_rows.id AS NVARCHAR(MAX)), LEN(CAST(wide_rows.id AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS id,
  LEFT(CAST(MAX(CASE WHEN wide_rows.attribute = CONCAT(N'Firstname', NCHAR(0)) THEN wide_rows.value END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN wide_rows.attribute = CONCAT(N'Firstname', NCHAR(0)) THEN wide_rows.value END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS [Firstname],
  LEFT(CAST(MAX(CASE WHEN wide_rows.attribute = CONCAT(N'Lastname', NCHAR(0)) THEN wide_rows.value END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN wide_rows.attribute = CONCAT(N'Lastname', NCHAR(0)) THEN wide_rows.value END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS [Lastname],
  LEFT(CAST(MAX(CASE
    WHEN wide_rows.attribute IN (CONCAT(N'Address', NCHAR(0)), CONCAT(N'Office Address', NCHAR(0)))
      THEN wide_rows.value
  END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE
    WHEN wide_rows.attribute IN (CONCAT(N'Address', NCHAR(0)), CONCAT(N'Office Address', NCHAR(0)))
      THEN wide_rows.value
  END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS [Office Address]
FROM wide_rows
GROUP BY wide_rows.id
) AS computed;

-- Compute the rows of sink 'out_wide_error'.
SELECT * INTO [#pipefold_out_wide_error] FROM (
SELECT id, attribute, value
FROM src
WHERE id IS NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_wide'), 0), COALESCE(OBJECT_ID(N'out_wide_error'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_wide'), 0), COALESCE(OBJECT_ID(N'out_wide_error'), 0));

IF OBJECT_ID(N'out_wide') IS NULL
CREATE TABLE out_wide (
  id NVARCHAR(MAX),
  [Firstname] NVARCHAR(MAX),
  [Lastname] NVARCHAR(MAX),
  [Office Address] NVARCHAR(MAX)
);

IF OBJECT_ID(N'out_wide_error') IS NULL
CREATE TABLE out_wide_error (id NVARCHAR(MAX), attribute NVARCHAR(MAX), value NVARCHAR(MAX));

-- Delete the old rows of sink 'out_wide_error'.
DELETE FROM out_wide_error;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_wide_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_wide_error;

-- Delete the old rows of sink 'out_wide'.
DELETE FROM out_wide;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_wide'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_wide;

-- Add the rows of sink 'out_wide'.
INSERT INTO out_wide (id, [Firstname], [Lastname], [Office Address])
SELECT id, [Firstname], [Lastname], [Office Address]
FROM [#pipefold_out_wide];

-- Add the rows of sink 'out_wide_error'.
INSERT INTO out_wide_error (id, attribute, value)
SELECT id, attribute, value
FROM [#pipefold_out_wide_error];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_wide_error];
DROP TABLE IF EXISTS [#pipefold_out_wide];

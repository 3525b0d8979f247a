-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of stage 'latest'.
WITH latest_rows AS (
  SELECT
    CAST(CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS id,
    CAST(CAST(attribute AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS attribute,
    CAST(CAST(value AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS value,
    seen
  FROM src
  WHERE id IS NOT NULL
),
latest_ranked AS (
  SELECT
    id,
    attribute,
    value,
    RANK() OVER (PARTITION BY id, attribute ORDER BY CASE WHEN seen IS NULL THEN 1 ELSE 0 END, seen DESC) AS place
  FROM latest_rows
)
SELECT * INTO [#pipefold_latest_latest] FROM (
SELECT id, attribute, value
FROM latest_ranked
WHERE place = 1
) AS computed;

-- Check the rows of stage 'latest', and fail at a bad one.
WITH latest_ranges AS (
  SELECT id, attribute, MIN(value) AS least_value, MAX(value) AS greatest_value
  FROM [#pipefold_latest_latest]
  WHERE attribute IN (CONCAT(N'A', NCHAR(0)), CONCAT(N'B', NCHAR(0)))
  GROUP BY id, attribute
)
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'stage ''latest'' has different values for "', CAST(LEFT(LEFT(CAST(attribute AS NVARCHAR(MAX)), LEN(CAST(attribute AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT, 200) AS NVARCHAR(MAX)) COLLATE DATABASE_DEFAULT, N'" where id is "', CAST(LEFT(LEFT(CAST(id AS NVARCHAR(MAX)), LEN(CAST(id AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT, 200) AS NVARCHAR(MAX)) COLLATE DATABASE_DEFAULT, N'", and its orderBy field ''seen'' is the same in both; ''onDuplicate: greatest'' settles such a tie'), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM latest_ranges
WHERE least_value <> greatest_value;

-- Compute the rows of sink 'out_greatest'.
WITH greatest_rows AS (
  SELECT
    CAST(CAST(id AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS id,
    CAST(CAST(attribute AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS attribute,
    CAST(CAST(value AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS value
  FROM src
  WHERE id IS NOT NULL
)
SELECT * INTO [#pipefold_out_greatest] FROM (
SELECT
  LEFT(CAST(greatest_rows.id AS NVARCHAR(MAX)), LEN(CAST(greatest_rows.id AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS id,
  LEFT(CAST(MAX(CASE WHEN greatest_rows.attribute = CONCAT(N'A', NCHAR(0)) THEN greatest_rows.value END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN greatest_rows.attribute = CONCAT(N'A', NCHAR(0)) THEN greatest_rows.value END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS [A],
  LEFT(CAST(MAX(CASE WHEN greatest_rows.attribute = CONCAT(N'B', NCHAR(0)) THEN greatest_rows.value END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN greatest_rows.attribute = CONCAT(N'B', NCHAR(0)) THEN greatest_rows.value END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS [B]
FROM greatest_rows
GROUP BY greatest_rows.id
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_greatest'), 0), COALESCE(OBJECT_ID(N'out_latest'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_greatest'), 0), COALESCE(OBJECT_ID(N'out_latest'), 0));

IF OBJECT_ID(N'out_greatest') IS NULL
CREATE TABLE out_greatest (id NVARCHAR(MAX), [A] NVARCHAR(MAX), [B] NVARCHAR(MAX));

IF OBJECT_ID(N'out_latest') IS NULL
CREATE TABLE out_latest (id NVARCHAR(MAX), [A] NVARCHAR(MAX), [B] NVARCHAR(MAX));

-- Delete the old rows of sink 'out_latest'.
DELETE FROM out_latest;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_latest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_latest;

-- Delete the old rows of sink 'out_greatest'.
DELETE FROM out_greatest;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_greatest'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_greatest;

-- Add the rows of sink 'out_greatest'.
INSERT INTO out_greatest (id, [A], [B])
SELECT id, [A], [B]
FROM [#pipefold_out_greatest];

-- Add the rows of sink 'out_latest'.
INSERT INTO out_latest (id, [A], [B])
SELECT
  LEFT(CAST(t.id AS NVARCHAR(MAX)), LEN(CAST(t.id AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS id,
  LEFT(CAST(MAX(CASE WHEN t.attribute = CONCAT(N'A', NCHAR(0)) THEN t.value END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN t.attribute = CONCAT(N'A', NCHAR(0)) THEN t.value END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS [A],
  LEFT(CAST(MAX(CASE WHEN t.attribute = CONCAT(N'B', NCHAR(0)) THEN t.value END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN t.attribute = CONCAT(N'B', NCHAR(0)) THEN t.value END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS [B]
FROM [#pipefold_latest_latest] t
GROUP BY t.id;

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_greatest];
DROP TABLE IF EXISTS [#pipefold_latest_latest];

-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'picks_out'.
WITH picks_rows AS (
  SELECT
    g,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY CASE WHEN CAST(CAST(city AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IS NULL THEN 1 ELSE 0 END, CAST(CAST(city AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0), CASE WHEN CAST(CAST(zip AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IS NULL THEN 1 ELSE 0 END, CAST(CAST(zip AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0)) AS place,
    CAST(CAST(city AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS city,
    CAST(CAST(zip AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS zip,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY CASE WHEN CAST(CAST(city AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IS NULL THEN 0 ELSE 1 END, CAST(CAST(city AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) DESC, CASE WHEN CAST(CAST(zip AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IS NULL THEN 0 ELSE 1 END, CAST(CAST(zip AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) DESC) AS place_from_end,
    CASE
      WHEN CAST(CAST(zip AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) <> CONCAT(N'', NCHAR(0))
        THEN zip
    END AS zips_part
  FROM src
)
SELECT * INTO [#pipefold_picks_out] FROM (
SELECT
  g,
  LEFT(CAST(MAX(CASE WHEN place = 1 THEN city END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN place = 1 THEN city END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS city,
  LEFT(CAST(MAX(CASE WHEN place = 1 THEN zip END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN place = 1 THEN zip END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS zip,
  LEFT(CAST(MAX(CASE WHEN place_from_end = 1 THEN city END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN place_from_end = 1 THEN city END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS last_city,
  LEFT(CAST(MAX(CASE WHEN place_from_end = 1 THEN zip END) AS NVARCHAR(MAX)), LEN(CAST(MAX(CASE WHEN place_from_end = 1 THEN zip END) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS last_zip,
  COALESCE(STRING_AGG(CAST(zips_part AS NVARCHAR(MAX)), ', ') WITHIN GROUP (ORDER BY place), N'') AS zips,
  LEFT(CAST(MIN(zip) AS NVARCHAR(MAX)), LEN(CAST(MIN(zip) AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS any_zip
FROM picks_rows
GROUP BY g
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'picks_out'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'picks_out'), 0));

IF OBJECT_ID(N'picks_out') IS NULL
CREATE TABLE picks_out (
  g INT,
  city NVARCHAR(MAX),
  zip NVARCHAR(MAX),
  last_city NVARCHAR(MAX),
  last_zip NVARCHAR(MAX),
  zips NVARCHAR(MAX),
  any_zip NVARCHAR(MAX)
);

-- Delete the old rows of sink 'picks_out'.
DELETE FROM picks_out;
SELECT CAST(CONCAT('pipefold: [', N'sink ''picks_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM picks_out;

-- Add the rows of sink 'picks_out'.
INSERT INTO picks_out (g, city, zip, last_city, last_zip, zips, any_zip)
SELECT g, city, zip, last_city, last_zip, zips, any_zip
FROM [#pipefold_picks_out];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_picks_out];

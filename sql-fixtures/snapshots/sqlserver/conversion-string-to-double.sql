-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out_p'.
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN TRIM(x) COLLATE Latin1_General_100_BIN2 IN ('NaN', 'Infinity', '-Infinity')
        OR TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+.0-9eE]%'
          AND TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^eE][-+]%'
          AND TRIM(x) COLLATE Latin1_General_100_BIN2 + 'e' LIKE '%[0-9]%[eE]%'
          AND '+' + TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[-+][eE]%'
          AND '+' + TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[-+].[eE]%'
          AND TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[-+eE]'
          AND TRY_CAST(x AS FLOAT) IS NOT NULL THEN CAST(x AS FLOAT)
    END AS x_double
  FROM src
)
SELECT * INTO [#pipefold_out_p] FROM (
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL
) AS computed;

-- Compute the rows of sink 'out_p_error'.
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN TRIM(x) COLLATE Latin1_General_100_BIN2 IN ('NaN', 'Infinity', '-Infinity')
        OR TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-+.0-9eE]%'
          AND TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^eE][-+]%'
          AND TRIM(x) COLLATE Latin1_General_100_BIN2 + 'e' LIKE '%[0-9]%[eE]%'
          AND '+' + TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[-+][eE]%'
          AND '+' + TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[-+].[eE]%'
          AND TRIM(x) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[-+eE]'
          AND TRY_CAST(x AS FLOAT) IS NOT NULL THEN CAST(x AS FLOAT)
    END AS x_double
  FROM src
)
SELECT * INTO [#pipefold_out_p_error] FROM (
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'out_p'), 0), COALESCE(OBJECT_ID(N'out_p_error'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'out_p'), 0), COALESCE(OBJECT_ID(N'out_p_error'), 0));

IF OBJECT_ID(N'out_p') IS NULL
CREATE TABLE out_p (was NVARCHAR(MAX), x FLOAT);

IF OBJECT_ID(N'out_p_error') IS NULL
CREATE TABLE out_p_error (was NVARCHAR(MAX), x NVARCHAR(MAX));

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_p_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_p_error;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM [#pipefold_out_p];

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM [#pipefold_out_p_error];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out_p_error];
DROP TABLE IF EXISTS [#pipefold_out_p];

-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'totals_out'.
WITH totals_rows AS (
  SELECT
    CAST(CAST(g AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS g,
    i,
    CASE WHEN i IS NULL THEN 1 END AS i_missing,
    b
  FROM src
)
SELECT * INTO [#pipefold_totals_out] FROM (
SELECT
  LEFT(CAST(totals_rows.g AS NVARCHAR(MAX)), LEN(CAST(totals_rows.g AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT AS g,
  COUNT_BIG(*) AS rows,
  COUNT_BIG(totals_rows.i) AS known,
  COUNT_BIG(totals_rows.i_missing) AS gaps,
  COUNT(DISTINCT totals_rows.i) AS kinds,
  CAST(SUM(CAST(totals_rows.i AS DECIMAL(38, 0))) AS BIGINT) AS i,
  CAST(SUM(CAST(totals_rows.i AS DECIMAL(38, 0))) AS FLOAT) / CAST(COUNT(totals_rows.i) AS FLOAT) AS mean,
  MIN(totals_rows.i) AS least,
  MAX(totals_rows.i) AS most,
  COALESCE(CAST(MIN(CAST(totals_rows.b AS INT)) AS BIT), 1) AS every,
  COALESCE(CAST(MAX(CAST(totals_rows.b AS INT)) AS BIT), 0) AS [some]
FROM totals_rows
GROUP BY totals_rows.g
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'totals_out'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'totals_out'), 0));

IF OBJECT_ID(N'totals_out') IS NULL
CREATE TABLE totals_out (
  g NVARCHAR(MAX),
  rows BIGINT,
  known BIGINT,
  gaps BIGINT,
  kinds INT,
  i BIGINT,
  mean FLOAT,
  least INT,
  most INT,
  every BIT,
  [some] BIT
);

-- Delete the old rows of sink 'totals_out'.
DELETE FROM totals_out;
SELECT CAST(CONCAT('pipefold: [', N'sink ''totals_out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM totals_out;

-- Add the rows of sink 'totals_out'.
INSERT INTO totals_out (g, rows, known, gaps, kinds, i, mean, least, most, every, [some])
SELECT g, rows, known, gaps, kinds, i, mean, least, most, every, [some]
FROM [#pipefold_totals_out];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_totals_out];

-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'out'.
SELECT * INTO [#pipefold_out] FROM (
SELECT k, n
FROM src
) AS computed;

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  CAST(CONCAT('pipefold: [', N'sink ''out'' has a row whose key field ''k'' is null', ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM [#pipefold_out]
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT
    CAST(CAST(t.k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) AS k,
    COUNT(*) AS row_count
  FROM [#pipefold_out] t
  GROUP BY
    CAST(CAST(t.k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0)
)
SELECT
  CAST(CONCAT('pipefold: [', CONCAT(CAST(N'' AS NVARCHAR(MAX)), N'sink ''out'' has a repeated key: k is "', LEFT(LEFT(CAST(k AS NVARCHAR(MAX)), LEN(CAST(k AS NVARCHAR(MAX))) - 1) COLLATE DATABASE_DEFAULT, 200), N'"'), ']', LEFT(NEWID(), 0)) AS INT) AS message
FROM out_counts
WHERE row_count > 1;

IF OBJECT_ID(N'result') IS NULL
CREATE TABLE result (k NVARCHAR(MAX), n INT);

-- Update with the rows of sink 'out'.
UPDATE existing
SET n = given.n
FROM result AS existing, [#pipefold_out] AS given
WHERE existing.k = given.k
  AND CAST(CAST(existing.k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) = CAST(CAST(given.k AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0);

COMMIT;

DROP TABLE IF EXISTS [#pipefold_out];

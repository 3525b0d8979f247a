-- Run it with sqlcmd -b -x -f 65001 -i FILE, which stops at the first error.
-- Pipeline pipeline, for sqlserver.

SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;
BEGIN TRANSACTION;
SET XACT_ABORT ON;
SET ANSI_WARNINGS ON;
SET CONCAT_NULL_YIELDS_NULL ON;

-- Compute the rows of sink 'closed'.
SELECT * INTO [#pipefold_closed] FROM (
SELECT status, total, qty
FROM orders
WHERE CASE
  WHEN CAST(CAST(status AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'new', NCHAR(0)), CONCAT(N'paid', NCHAR(0)))
    AND qty >= 0 THEN 1
  ELSE 0
END = 0
) AS computed;

-- Compute the rows of sink 'out'.
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE CAST(CAST(status AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'new', NCHAR(0)), CONCAT(N'paid', NCHAR(0)))
    AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT * INTO [#pipefold_out] FROM (
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100
) AS computed;

-- Compute the rows of sink 'cheap'.
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE CAST(CAST(status AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'new', NCHAR(0)), CONCAT(N'paid', NCHAR(0)))
    AND qty >= 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT * INTO [#pipefold_cheap] FROM (
SELECT status, total, qty
FROM dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0
) AS computed;

-- Compute the rows of sink 'bad'.
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CAST(total AS BIGINT) / CASE WHEN total > -9223372036854775808 OR CAST(qty AS BIGINT) <> -1 THEN NULLIF(CAST(qty AS BIGINT), 0) END AS condition_quotient
  FROM orders
  WHERE CAST(CAST(status AS NVARCHAR(MAX)) COLLATE Latin1_General_100_BIN2_UTF8 AS VARCHAR(MAX)) + CHAR(0) IN (CONCAT(N'new', NCHAR(0)), CONCAT(N'paid', NCHAR(0)))
    AND qty >= 0
)
SELECT * INTO [#pipefold_bad] FROM (
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL
) AS computed;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT CAST(CONCAT('pipefold: [', CONCAT('replace would change table ', OBJECT_NAME(parent_object_id), ' through foreign key ', name, '; use upsert'), ']', LEFT(NEWID(), 0)) AS INT)
FROM sys.foreign_keys
WHERE delete_referential_action <> 0 AND is_disabled = 0
  AND referenced_object_id IN (COALESCE(OBJECT_ID(N'closed'), 0),
    COALESCE(OBJECT_ID(N'out'), 0),
    COALESCE(OBJECT_ID(N'cheap'), 0),
    COALESCE(OBJECT_ID(N'bad'), 0))
  AND parent_object_id NOT IN (COALESCE(OBJECT_ID(N'closed'), 0),
    COALESCE(OBJECT_ID(N'out'), 0),
    COALESCE(OBJECT_ID(N'cheap'), 0),
    COALESCE(OBJECT_ID(N'bad'), 0));

IF OBJECT_ID(N'closed') IS NULL
CREATE TABLE closed (status NVARCHAR(MAX), total BIGINT, qty INT);

IF OBJECT_ID(N'out') IS NULL
CREATE TABLE out (status NVARCHAR(MAX), total BIGINT, qty INT);

IF OBJECT_ID(N'cheap') IS NULL
CREATE TABLE cheap (status NVARCHAR(MAX), total BIGINT, qty INT);

IF OBJECT_ID(N'bad') IS NULL
CREATE TABLE bad (status NVARCHAR(MAX), total BIGINT, qty INT);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT CAST(CONCAT('pipefold: [', N'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM bad;

-- Delete the old rows of sink 'cheap'.
DELETE FROM cheap;
SELECT CAST(CONCAT('pipefold: [', N'sink ''cheap'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM cheap;

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT CAST(CONCAT('pipefold: [', N'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM out;

-- Delete the old rows of sink 'closed'.
DELETE FROM closed;
SELECT CAST(CONCAT('pipefold: [', N'sink ''closed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some', ']', LEFT(NEWID(), 0)) AS INT)
FROM closed;

-- Add the rows of sink 'closed'.
INSERT INTO closed (status, total, qty)
SELECT status, total, qty
FROM [#pipefold_closed];

-- Add the rows of sink 'out'.
INSERT INTO out (status, total, qty)
SELECT status, total, qty
FROM [#pipefold_out];

-- Add the rows of sink 'cheap'.
INSERT INTO cheap (status, total, qty)
SELECT status, total, qty
FROM [#pipefold_cheap];

-- Add the rows of sink 'bad'.
INSERT INTO bad (status, total, qty)
SELECT status, total, qty
FROM [#pipefold_bad];

COMMIT;

DROP TABLE IF EXISTS [#pipefold_bad];
DROP TABLE IF EXISTS [#pipefold_cheap];
DROP TABLE IF EXISTS [#pipefold_out];
DROP TABLE IF EXISTS [#pipefold_closed];

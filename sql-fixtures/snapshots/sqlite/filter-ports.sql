-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'closed'.
CREATE TEMPORARY TABLE pipefold_closed AS
SELECT status, total, qty
FROM (
  SELECT
    CASE WHEN typeof(status) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''status'' that is no string: ' || substr(quote(status), 1, 200))
      ELSE status
    END AS status,
    CASE WHEN typeof(total) NOT IN ('integer', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''total'' that is no long: ' || substr(quote(total), 1, 200))
      ELSE total
    END AS total,
    CASE WHEN typeof(qty) NOT IN ('integer', 'null') OR qty NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''qty'' that is no int: ' || substr(quote(qty), 1, 200))
      ELSE qty
    END AS qty
  FROM orders
  LIMIT -1 OFFSET 0
)
WHERE CASE WHEN status COLLATE BINARY IN ('new', 'paid') AND qty >= 0 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CASE WHEN typeof(total / CAST(qty AS INTEGER)) = 'integer' THEN total / CAST(qty AS INTEGER) END AS condition_quotient
  FROM (
    SELECT
      CASE WHEN typeof(status) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''status'' that is no string: ' || substr(quote(status), 1, 200))
        ELSE status
      END AS status,
      CASE WHEN typeof(total) NOT IN ('integer', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''total'' that is no long: ' || substr(quote(total), 1, 200))
        ELSE total
      END AS total,
      CASE WHEN typeof(qty) NOT IN ('integer', 'null') OR qty NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''qty'' that is no int: ' || substr(quote(qty), 1, 200))
        ELSE qty
      END AS qty
    FROM orders
    LIMIT -1 OFFSET 0
  )
  WHERE status COLLATE BINARY IN ('new', 'paid') AND qty >= 0
  LIMIT -1 OFFSET 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE condition_quotient > 100;

-- Compute the rows of sink 'cheap'.
CREATE TEMPORARY TABLE pipefold_cheap AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CASE WHEN typeof(total / CAST(qty AS INTEGER)) = 'integer' THEN total / CAST(qty AS INTEGER) END AS condition_quotient
  FROM (
    SELECT
      CASE WHEN typeof(status) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''status'' that is no string: ' || substr(quote(status), 1, 200))
        ELSE status
      END AS status,
      CASE WHEN typeof(total) NOT IN ('integer', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''total'' that is no long: ' || substr(quote(total), 1, 200))
        ELSE total
      END AS total,
      CASE WHEN typeof(qty) NOT IN ('integer', 'null') OR qty NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''qty'' that is no int: ' || substr(quote(qty), 1, 200))
        ELSE qty
      END AS qty
    FROM orders
    LIMIT -1 OFFSET 0
  )
  WHERE status COLLATE BINARY IN ('new', 'paid') AND qty >= 0
  LIMIT -1 OFFSET 0
),
dear_accepted AS (
  SELECT status, total, qty, condition_quotient
  FROM dear_values
  WHERE NOT (condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL)
)
SELECT status, total, qty
FROM dear_accepted
WHERE CASE WHEN condition_quotient > 100 THEN 1 ELSE 0 END = 0;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH dear_values AS (
  SELECT
    status,
    total,
    qty,
    CASE WHEN typeof(total / CAST(qty AS INTEGER)) = 'integer' THEN total / CAST(qty AS INTEGER) END AS condition_quotient
  FROM (
    SELECT
      CASE WHEN typeof(status) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''status'' that is no string: ' || substr(quote(status), 1, 200))
        ELSE status
      END AS status,
      CASE WHEN typeof(total) NOT IN ('integer', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''total'' that is no long: ' || substr(quote(total), 1, 200))
        ELSE total
      END AS total,
      CASE WHEN typeof(qty) NOT IN ('integer', 'null') OR qty NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''orders'' has a value in column ''qty'' that is no int: ' || substr(quote(qty), 1, 200))
        ELSE qty
      END AS qty
    FROM orders
    LIMIT -1 OFFSET 0
  )
  WHERE status COLLATE BINARY IN ('new', 'paid') AND qty >= 0
  LIMIT -1 OFFSET 0
)
SELECT status, total, qty
FROM dear_values
WHERE condition_quotient IS NULL AND total IS NOT NULL AND qty IS NOT NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('closed', 'out', 'cheap', 'bad')
  AND child.name COLLATE NOCASE NOT IN ('closed', 'out', 'cheap', 'bad');

CREATE TABLE IF NOT EXISTS closed (status TEXT, total BIGINT, qty INT4);

CREATE TABLE IF NOT EXISTS out (status TEXT, total BIGINT, qty INT4);

CREATE TABLE IF NOT EXISTS cheap (status TEXT, total BIGINT, qty INT4);

CREATE TABLE IF NOT EXISTS bad (status TEXT, total BIGINT, qty INT4);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM bad;

-- Delete the old rows of sink 'cheap'.
DELETE FROM cheap;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''cheap'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM cheap;

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out;

-- Delete the old rows of sink 'closed'.
DELETE FROM closed;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''closed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM closed;

-- Add the rows of sink 'closed'.
INSERT INTO closed (status, total, qty)
SELECT status, total, qty
FROM pipefold_closed;

-- Add the rows of sink 'out'.
INSERT INTO out (status, total, qty)
SELECT status, total, qty
FROM pipefold_out;

-- Add the rows of sink 'cheap'.
INSERT INTO cheap (status, total, qty)
SELECT status, total, qty
FROM pipefold_cheap;

-- Add the rows of sink 'bad'.
INSERT INTO bad (status, total, qty)
SELECT status, total, qty
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_bad;
DROP TABLE IF EXISTS temp.pipefold_cheap;
DROP TABLE IF EXISTS temp.pipefold_out;
DROP TABLE IF EXISTS temp.pipefold_closed;

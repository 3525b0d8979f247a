-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN amount = CAST(amount AS INTEGER)
        AND ltrim(amount, '+-0') = ltrim(CAST(amount AS INTEGER), '-0')
        AND CAST(amount AS INTEGER) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(amount) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''amount'' that is no string: ' || substr(quote(amount), 1, 200))
        ELSE amount
      END AS amount
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT amount_int AS n
FROM typed_tried
WHERE amount IS NULL OR amount_int IS NOT NULL;

-- Compute the rows of sink 'out_typed_error'.
CREATE TEMPORARY TABLE pipefold_out_typed_error AS
WITH typed_tried AS (
  SELECT
    id,
    amount,
    CASE
      WHEN amount = CAST(amount AS INTEGER)
        AND ltrim(amount, '+-0') = ltrim(CAST(amount AS INTEGER), '-0')
        AND CAST(amount AS INTEGER) BETWEEN -2147483648 AND 2147483647 THEN CAST(amount AS INTEGER)
    END AS amount_int
  FROM (
    SELECT
      CASE WHEN typeof(id) NOT IN ('integer', 'null') OR id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no int: ' || substr(quote(id), 1, 200))
        ELSE id
      END AS id,
      CASE WHEN typeof(amount) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''amount'' that is no string: ' || substr(quote(amount), 1, 200))
        ELSE amount
      END AS amount
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT id, amount
FROM typed_tried
WHERE amount IS NOT NULL AND amount_int IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_typed', 'out_typed_error')
  AND child.name COLLATE NOCASE NOT IN ('out_typed', 'out_typed_error');

CREATE TABLE IF NOT EXISTS out_typed (n INT4);

CREATE TABLE IF NOT EXISTS out_typed_error (id INT4, amount TEXT);

-- Delete the old rows of sink 'out_typed_error'.
DELETE FROM out_typed_error;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_typed_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_typed_error;

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (n)
SELECT n
FROM pipefold_out_typed;

-- Add the rows of sink 'out_typed_error'.
INSERT INTO out_typed_error (id, amount)
SELECT id, amount
FROM pipefold_out_typed_error;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_typed_error;
DROP TABLE IF EXISTS temp.pipefold_out_typed;

-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of stage 'typed', and fail at a bad one.
SELECT
  json_extract(random(), 'pipefold: ' || 'stage ''typed'' cannot convert field ''amount'' to long: "' || substr(amount, 1, 200) || '"') AS message
FROM (
  SELECT
    CASE WHEN typeof(amount) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''amount'' that is no string: ' || substr(quote(amount), 1, 200))
      ELSE amount
    END AS amount
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE amount IS NOT NULL
  AND NOT (amount = CAST(amount AS INTEGER)
    AND ltrim(amount, '+-0') = ltrim(CAST(amount AS INTEGER), '-0'));

-- Compute the rows of sink 'out_typed'.
CREATE TEMPORARY TABLE pipefold_out_typed AS
SELECT
  CASE
    WHEN amount = CAST(amount AS INTEGER)
      AND ltrim(amount, '+-0') = ltrim(CAST(amount AS INTEGER), '-0') THEN CAST(amount AS INTEGER)
  END AS amount
FROM (
  SELECT
    CASE WHEN typeof(amount) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''amount'' that is no string: ' || substr(quote(amount), 1, 200))
      ELSE amount
    END AS amount
  FROM src
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_typed')
  AND child.name COLLATE NOCASE NOT IN ('out_typed');

CREATE TABLE IF NOT EXISTS out_typed (amount BIGINT);

-- Delete the old rows of sink 'out_typed'.
DELETE FROM out_typed;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_typed'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_typed;

-- Add the rows of sink 'out_typed'.
INSERT INTO out_typed (amount)
SELECT amount
FROM pipefold_out_typed;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_typed;

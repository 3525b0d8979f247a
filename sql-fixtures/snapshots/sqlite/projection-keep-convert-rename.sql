-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
SELECT id, CAST(cost AS REAL) AS price
FROM (
  SELECT
    CASE WHEN typeof(id) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''id'' that is no string: ' || substr(quote(id), 1, 200))
      ELSE id
    END AS id,
    CASE WHEN typeof(cost) NOT IN ('real', 'null') OR cost <> (cost * 536870913.0 - (cost * 536870913.0 - cost))
        OR mod(cost, power(2, -149)) <> 0 OR abs(cost) BETWEEN power(2, 128) AND 1.7976931348623157e308
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''cost'' that is no float: ' || substr(quote(cost), 1, 200))
      ELSE cost
    END AS cost
  FROM src
  LIMIT -1 OFFSET 0
);

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_p')
  AND child.name COLLATE NOCASE NOT IN ('out_p');

CREATE TABLE IF NOT EXISTS out_p (id TEXT, price DOUBLE);

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (id, price)
SELECT id, price
FROM pipefold_out_p;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_p;

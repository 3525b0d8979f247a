-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
SELECT k, n
FROM (
  SELECT
    CASE WHEN typeof(k) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''k'' that is no string: ' || substr(quote(k), 1, 200))
      ELSE k
    END AS k,
    CASE WHEN typeof(n) NOT IN ('integer', 'null') OR n NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''n'' that is no int: ' || substr(quote(n), 1, 200))
      ELSE n
    END AS n
  FROM src
  LIMIT -1 OFFSET 0
);

-- Check the rows of sink 'out', and fail at a bad one.
SELECT
  json_extract(random(), 'pipefold: ' || 'sink ''out'' has a row whose key field ''k'' is null') AS message
FROM pipefold_out
WHERE k IS NULL;

-- Check the rows of sink 'out', and fail at a bad one.
WITH out_counts AS (
  SELECT pipefold_out.k COLLATE BINARY AS k, COUNT(*) AS row_count
  FROM pipefold_out
  GROUP BY pipefold_out.k COLLATE BINARY
  LIMIT -1 OFFSET 0
)
SELECT
  json_extract(random(), 'pipefold: ' || 'sink ''out'' has a repeated key: k is "' || substr(k, 1, 200) || '"') AS message
FROM out_counts
WHERE row_count > 1;

CREATE TABLE IF NOT EXISTS result (k TEXT, n INT4, PRIMARY KEY (k));

-- Upsert the rows of sink 'out'.
UPDATE result AS existing
SET n = given.n
FROM pipefold_out AS given
WHERE existing.k = given.k AND existing.k COLLATE BINARY = given.k COLLATE BINARY;
INSERT INTO result (k, n)
SELECT given.k, given.n
FROM pipefold_out given
WHERE NOT EXISTS (
  SELECT 1 FROM result existing
  WHERE existing.k = given.k AND existing.k COLLATE BINARY = given.k COLLATE BINARY
);

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out;

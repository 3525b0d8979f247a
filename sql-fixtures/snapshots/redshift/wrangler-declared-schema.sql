-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH w_values_1 AS (
  SELECT
    id,
    CAST(qty AS BIGINT) AS "QTY_long",
    CASE WHEN qty IS NULL THEN '0'::VARCHAR END AS "QTY_2",
    CASE
      WHEN CAST(CASE
        WHEN COLLATE(id, 'case_sensitive') ~ '^([+-]?0*[0-9]{1,10})$' AND COLLATE(id, 'case_sensitive') !~ '[[:cntrl:]]' THEN id ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -2147483648 AND 2147483647 THEN CAST(id AS INTEGER)
    END AS id_int,
    CAST(code AS VARCHAR(MAX)) AS code_string,
    CASE WHEN code IS NULL THEN 'n/a'::VARCHAR END AS code0
  FROM src
),
w_values_2 AS (
  SELECT
    id,
    "QTY_long",
    "QTY_2",
    id_int,
    CASE
      WHEN CAST(CASE
        WHEN COLLATE("QTY_2", 'case_sensitive') ~ '^([+-]?0*[0-9]{1,19})$' AND COLLATE("QTY_2", 'case_sensitive') !~ '[[:cntrl:]]' THEN "QTY_2" ELSE '99999999999999999999'
      END AS DECIMAL(20, 0)) BETWEEN -9223372036854775808 AND 9223372036854775807 THEN CAST("QTY_2" AS BIGINT)
    END AS "QTY_long0",
    COALESCE(code_string, code0) AS code1
  FROM w_values_1
)
SELECT
  COALESCE("QTY_long", "QTY_long0") AS "QTY",
  id_int AS id,
  code1 AS code,
  CAST(NULL AS VARCHAR(MAX)) AS note
FROM w_values_2
WHERE ("QTY_long0" IS NOT NULL
    OR "QTY_2" IS NULL
    OR OCTET_LENGTH(LTRIM(COLLATE("QTY_2", 'case_sensitive'), (' '::VARCHAR || CHR(9) || CHR(13) || CHR(10)))) = 0)
  AND (id_int IS NOT NULL
    OR id IS NULL
    OR OCTET_LENGTH(LTRIM(COLLATE(id, 'case_sensitive'), (' '::VARCHAR || CHR(9) || CHR(13) || CHR(10)))) = 0)
  AND id_int IS NOT NULL;

CREATE TABLE IF NOT EXISTS out ("QTY" BIGINT, id INTEGER, code VARCHAR(MAX), note VARCHAR(MAX));

-- Delete the old rows of sink 'out'.
DELETE FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out ("QTY", id, code, note)
SELECT "QTY", id, code, note
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_out;

-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_dfa018c0_1_work_kept_out;

-- Compute the rows of sink 'kept_out'.
CREATE TABLE pipefold_dfa018c0_1_work_kept_out AS
WITH kept_ranked AS (
  SELECT
    g,
    i,
    s,
    ROW_NUMBER() OVER (PARTITION BY g ORDER BY i DESC NULLS LAST, s NULLS LAST) AS place
  FROM src
)
SELECT g, i, s
FROM kept_ranked
WHERE place = 1;

CREATE TABLE IF NOT EXISTS kept_out (g VARCHAR, i INTEGER, s VARCHAR);
CREATE TABLE pipefold_dfa018c0_1_new_kept_out (LIKE kept_out INCLUDING PROPERTIES);

-- Add the rows of sink 'kept_out'.
INSERT INTO pipefold_dfa018c0_1_new_kept_out (g, i, s)
SELECT g, i, s
FROM pipefold_dfa018c0_1_work_kept_out;

ALTER TABLE kept_out RENAME TO pipefold_dfa018c0_1_old_kept_out;
ALTER TABLE pipefold_dfa018c0_1_new_kept_out RENAME TO kept_out;

DROP TABLE IF EXISTS pipefold_dfa018c0_1_old_kept_out;
DROP TABLE IF EXISTS pipefold_dfa018c0_1_new_kept_out;
DROP TABLE IF EXISTS pipefold_dfa018c0_1_work_kept_out;

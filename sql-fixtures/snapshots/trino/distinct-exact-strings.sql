-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_8c7973b5_1_work_keys_out;

-- Compute the rows of sink 'keys_out'.
CREATE TABLE pipefold_8c7973b5_1_work_keys_out AS
SELECT DISTINCT k
FROM words;

CREATE TABLE IF NOT EXISTS keys_out (k VARCHAR);
CREATE TABLE pipefold_8c7973b5_1_new_keys_out (LIKE keys_out INCLUDING PROPERTIES);

-- Add the rows of sink 'keys_out'.
INSERT INTO pipefold_8c7973b5_1_new_keys_out (k)
SELECT k
FROM pipefold_8c7973b5_1_work_keys_out;

ALTER TABLE keys_out RENAME TO pipefold_8c7973b5_1_old_keys_out;
ALTER TABLE pipefold_8c7973b5_1_new_keys_out RENAME TO keys_out;

DROP TABLE IF EXISTS pipefold_8c7973b5_1_old_keys_out;
DROP TABLE IF EXISTS pipefold_8c7973b5_1_new_keys_out;
DROP TABLE IF EXISTS pipefold_8c7973b5_1_work_keys_out;

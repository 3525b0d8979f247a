-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_865357ad_1_work_src;

-- Compute the rows of source 'src'.
CREATE TABLE pipefold_865357ad_1_work_src AS
SELECT n
FROM src;

DROP TABLE IF EXISTS pipefold_865357ad_1_work_text;

-- Compute the rows of stage 'text'.
CREATE TABLE pipefold_865357ad_1_work_text AS
-- text: Numbers as text
SELECT CAST(n AS VARCHAR) AS n
FROM pipefold_865357ad_1_work_src;

DROP TABLE IF EXISTS pipefold_865357ad_1_work_out_text;

-- Compute the rows of sink 'out_text'.
CREATE TABLE pipefold_865357ad_1_work_out_text AS
SELECT n
FROM pipefold_865357ad_1_work_text;

DROP TABLE IF EXISTS pipefold_865357ad_1_work_out_twice;

-- Compute the rows of sink 'out_twice'.
CREATE TABLE pipefold_865357ad_1_work_out_twice AS
SELECT n
FROM pipefold_865357ad_1_work_text
UNION ALL
SELECT n
FROM pipefold_865357ad_1_work_text;

CREATE TABLE IF NOT EXISTS out_text (n VARCHAR);
CREATE TABLE pipefold_865357ad_1_new_out_text (LIKE out_text INCLUDING PROPERTIES);

CREATE TABLE IF NOT EXISTS out_twice (n VARCHAR);
CREATE TABLE pipefold_865357ad_1_new_out_twice (LIKE out_twice INCLUDING PROPERTIES);

-- Add the rows of sink 'out_text'.
INSERT INTO pipefold_865357ad_1_new_out_text (n)
SELECT n
FROM pipefold_865357ad_1_work_out_text;

-- Add the rows of sink 'out_twice'.
INSERT INTO pipefold_865357ad_1_new_out_twice (n)
SELECT n
FROM pipefold_865357ad_1_work_out_twice;

ALTER TABLE out_text RENAME TO pipefold_865357ad_1_old_out_text;
ALTER TABLE pipefold_865357ad_1_new_out_text RENAME TO out_text;

ALTER TABLE out_twice RENAME TO pipefold_865357ad_1_old_out_twice;
ALTER TABLE pipefold_865357ad_1_new_out_twice RENAME TO out_twice;

DROP TABLE IF EXISTS pipefold_865357ad_1_old_out_twice;
DROP TABLE IF EXISTS pipefold_865357ad_1_old_out_text;
DROP TABLE IF EXISTS pipefold_865357ad_1_new_out_twice;
DROP TABLE IF EXISTS pipefold_865357ad_1_new_out_text;
DROP TABLE IF EXISTS pipefold_865357ad_1_work_out_twice;
DROP TABLE IF EXISTS pipefold_865357ad_1_work_out_text;
DROP TABLE IF EXISTS pipefold_865357ad_1_work_text;
DROP TABLE IF EXISTS pipefold_865357ad_1_work_src;

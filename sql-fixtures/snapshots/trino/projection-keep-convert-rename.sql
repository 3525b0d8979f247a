-- Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.
-- Pipeline pipeline, for trino.

SET TIME ZONE 'UTC';

DROP TABLE IF EXISTS pipefold_dfd83f95_1_work_out_p;

-- Compute the rows of sink 'out_p'.
CREATE TABLE pipefold_dfd83f95_1_work_out_p AS
SELECT id, CAST(cost AS DOUBLE) AS price
FROM src;

CREATE TABLE IF NOT EXISTS out_p (id VARCHAR, price DOUBLE);
CREATE TABLE pipefold_dfd83f95_1_new_out_p (LIKE out_p INCLUDING PROPERTIES);

-- Add the rows of sink 'out_p'.
INSERT INTO pipefold_dfd83f95_1_new_out_p (id, price)
SELECT id, price
FROM pipefold_dfd83f95_1_work_out_p;

ALTER TABLE out_p RENAME TO pipefold_dfd83f95_1_old_out_p;
ALTER TABLE pipefold_dfd83f95_1_new_out_p RENAME TO out_p;

DROP TABLE IF EXISTS pipefold_dfd83f95_1_old_out_p;
DROP TABLE IF EXISTS pipefold_dfd83f95_1_new_out_p;
DROP TABLE IF EXISTS pipefold_dfd83f95_1_work_out_p;

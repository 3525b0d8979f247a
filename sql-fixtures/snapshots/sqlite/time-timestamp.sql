-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of stage 'text', and fail at a bad one.
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN (SELECT instr(v, char(0)) = 0 AND substr(v, 11, 1) IN ('T', 't', ' ')
        AND date(day) IS day COLLATE BINARY AND day >= '0001-01-01'
        AND (length(clock) IN (5, 8) OR length(clock) > 9) AND clock < '24:'
        AND clock || substr('00:00:00.000000000', length(clock) + 1) GLOB '[0-2][0-9]:[0-5][0-9]:[0-5][0-9].[0-9][0-9][0-9][0-9][0-9][0-9]000'
        AND length(zone) IN (3, 6, 9) AND substr(zone, 2) < '16'
        AND zone || substr('+00:00:00', length(zone) + 1) GLOB '[-+][01][0-9]:[0-5][0-9]:[0-5][0-9]'
        AND coalesce(datetime(day || ' ' || substr(clock, 1, 8), iif(zone GLOB '-*', '+', '-') || substr(zone || substr('+00:00:00', length(zone) + 1), 2)), '') > '0001'
      FROM (
        SELECT v, substr(v, 1, 10) AS day, substr(v, 12, length(v) - 11 - length(zone)) AS clock,
          iif(zone IN ('Z', 'z'), '+00', zone) AS zone
        FROM (SELECT v, ltrim(substr(v, 12), '0123456789:.') AS zone FROM (SELECT x AS v))
        LIMIT 1 OFFSET 0
      )) THEN (SELECT datetime(day || ' ' || substr(clock, 1, 8), iif(zone GLOB '-*', '+', '-') || substr(zone || substr('+00:00:00', length(zone) + 1), 2))
        || substr(replace(substr(clock || substr('00:00:00.000000000', length(clock) + 1), 1, 15), '.000000', ''), 9) || '+00:00'
      FROM (
        SELECT v, substr(v, 1, 10) AS day, substr(v, 12, length(v) - 11 - length(zone)) AS clock,
          iif(zone IN ('Z', 'z'), '+00', zone) AS zone
        FROM (SELECT v, ltrim(substr(v, 12), '0123456789:.') AS zone FROM (SELECT x AS v))
        LIMIT 1 OFFSET 0
      ))
    END AS x_timestamp
  FROM (
    SELECT
      CASE WHEN typeof(x) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no string: ' || substr(quote(x), 1, 200))
        ELSE x
      END AS x
    FROM stored
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  json_extract(random(), 'pipefold: ' || 'stage ''text'' cannot convert field ''x'' to string: ' || CAST(x AS TEXT)) AS message
FROM typed
WHERE x IS NOT NULL AND NOT (x IS NOT NULL);

-- Compute the rows of sink 'good'.
CREATE TEMPORARY TABLE pipefold_good AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN (SELECT instr(v, char(0)) = 0 AND substr(v, 11, 1) IN ('T', 't', ' ')
        AND date(day) IS day COLLATE BINARY AND day >= '0001-01-01'
        AND (length(clock) IN (5, 8) OR length(clock) > 9) AND clock < '24:'
        AND clock || substr('00:00:00.000000000', length(clock) + 1) GLOB '[0-2][0-9]:[0-5][0-9]:[0-5][0-9].[0-9][0-9][0-9][0-9][0-9][0-9]000'
        AND length(zone) IN (3, 6, 9) AND substr(zone, 2) < '16'
        AND zone || substr('+00:00:00', length(zone) + 1) GLOB '[-+][01][0-9]:[0-5][0-9]:[0-5][0-9]'
        AND coalesce(datetime(day || ' ' || substr(clock, 1, 8), iif(zone GLOB '-*', '+', '-') || substr(zone || substr('+00:00:00', length(zone) + 1), 2)), '') > '0001'
      FROM (
        SELECT v, substr(v, 1, 10) AS day, substr(v, 12, length(v) - 11 - length(zone)) AS clock,
          iif(zone IN ('Z', 'z'), '+00', zone) AS zone
        FROM (SELECT v, ltrim(substr(v, 12), '0123456789:.') AS zone FROM (SELECT x AS v))
        LIMIT 1 OFFSET 0
      )) THEN (SELECT datetime(day || ' ' || substr(clock, 1, 8), iif(zone GLOB '-*', '+', '-') || substr(zone || substr('+00:00:00', length(zone) + 1), 2))
        || substr(replace(substr(clock || substr('00:00:00.000000000', length(clock) + 1), 1, 15), '.000000', ''), 9) || '+00:00'
      FROM (
        SELECT v, substr(v, 1, 10) AS day, substr(v, 12, length(v) - 11 - length(zone)) AS clock,
          iif(zone IN ('Z', 'z'), '+00', zone) AS zone
        FROM (SELECT v, ltrim(substr(v, 12), '0123456789:.') AS zone FROM (SELECT x AS v))
        LIMIT 1 OFFSET 0
      ))
    END AS x_timestamp
  FROM (
    SELECT
      CASE WHEN typeof(x) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no string: ' || substr(quote(x), 1, 200))
        ELSE x
      END AS x
    FROM stored
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
),
typed AS (
  SELECT x_timestamp AS x
  FROM typed_tried
  WHERE x IS NULL OR x_timestamp IS NOT NULL
)
SELECT
  CASE WHEN x IS NOT NULL THEN replace(replace(x, ' ', 'T'), '+00:00', 'Z') END AS x
FROM typed;

-- Compute the rows of sink 'bad'.
CREATE TEMPORARY TABLE pipefold_bad AS
WITH typed_tried AS (
  SELECT
    x,
    CASE
      WHEN (SELECT instr(v, char(0)) = 0 AND substr(v, 11, 1) IN ('T', 't', ' ')
        AND date(day) IS day COLLATE BINARY AND day >= '0001-01-01'
        AND (length(clock) IN (5, 8) OR length(clock) > 9) AND clock < '24:'
        AND clock || substr('00:00:00.000000000', length(clock) + 1) GLOB '[0-2][0-9]:[0-5][0-9]:[0-5][0-9].[0-9][0-9][0-9][0-9][0-9][0-9]000'
        AND length(zone) IN (3, 6, 9) AND substr(zone, 2) < '16'
        AND zone || substr('+00:00:00', length(zone) + 1) GLOB '[-+][01][0-9]:[0-5][0-9]:[0-5][0-9]'
        AND coalesce(datetime(day || ' ' || substr(clock, 1, 8), iif(zone GLOB '-*', '+', '-') || substr(zone || substr('+00:00:00', length(zone) + 1), 2)), '') > '0001'
      FROM (
        SELECT v, substr(v, 1, 10) AS day, substr(v, 12, length(v) - 11 - length(zone)) AS clock,
          iif(zone IN ('Z', 'z'), '+00', zone) AS zone
        FROM (SELECT v, ltrim(substr(v, 12), '0123456789:.') AS zone FROM (SELECT x AS v))
        LIMIT 1 OFFSET 0
      )) THEN (SELECT datetime(day || ' ' || substr(clock, 1, 8), iif(zone GLOB '-*', '+', '-') || substr(zone || substr('+00:00:00', length(zone) + 1), 2))
        || substr(replace(substr(clock || substr('00:00:00.000000000', length(clock) + 1), 1, 15), '.000000', ''), 9) || '+00:00'
      FROM (
        SELECT v, substr(v, 1, 10) AS day, substr(v, 12, length(v) - 11 - length(zone)) AS clock,
          iif(zone IN ('Z', 'z'), '+00', zone) AS zone
        FROM (SELECT v, ltrim(substr(v, 12), '0123456789:.') AS zone FROM (SELECT x AS v))
        LIMIT 1 OFFSET 0
      ))
    END AS x_timestamp
  FROM (
    SELECT
      CASE WHEN typeof(x) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no string: ' || substr(quote(x), 1, 200))
        ELSE x
      END AS x
    FROM stored
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT x
FROM typed_tried
WHERE x IS NOT NULL AND x_timestamp IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('good', 'bad')
  AND child.name COLLATE NOCASE NOT IN ('good', 'bad');

CREATE TABLE IF NOT EXISTS good (x TEXT);

CREATE TABLE IF NOT EXISTS bad (x TEXT);

-- Delete the old rows of sink 'bad'.
DELETE FROM bad;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''bad'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM bad;

-- Delete the old rows of sink 'good'.
DELETE FROM good;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''good'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM good;

-- Add the rows of sink 'good'.
INSERT INTO good (x)
SELECT x
FROM pipefold_good;

-- Add the rows of sink 'bad'.
INSERT INTO bad (x)
SELECT x
FROM pipefold_bad;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_bad;
DROP TABLE IF EXISTS temp.pipefold_good;

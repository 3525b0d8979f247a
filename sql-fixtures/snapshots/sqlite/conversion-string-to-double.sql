-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Compute the rows of sink 'out_p'.
CREATE TEMPORARY TABLE pipefold_out_p AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN CASE WHEN trim(x, ' +-.eE0123456789') = '' AND x <= CAST(9e999 AS REAL) THEN (WITH
        given(v) AS (SELECT lower(trim(x))),
        halves(v, mantissa, exponent) AS (
          SELECT v, ltrim(substr(v, 1, instr(v || 'e', 'e') - 1), '+-'),
            CAST(substr(v, instr(v || 'e', 'e') + 1) AS INTEGER)
          FROM given LIMIT 1 OFFSET 0
        ),
        numeral(v, exponent, digits, point) AS (
          SELECT v, exponent, trim(replace(mantissa, '.', ''), '0'),
            min(max(exponent + length(ltrim(replace(mantissa, '.', ''), '0'))
              - max(length(mantissa) - instr(mantissa || '.', '.'), 0), -9999), 9999)
          FROM halves LIMIT 1 OFFSET 0
        )
        SELECT digits = '' OR (point, digits) < (309, '179769313486231580793728971405303415079934132710037826936173778980444968292764750946649017977587207096330286416692887910946555547851940402630657488671505820681908902000708383676273854845817711531764475730270069855571366959622842914819860834936475292719074168444365510704342711559699508093042880177904174497792') FROM numeral)
      ELSE trim(x) IN ('NaN', 'Infinity', '-Infinity')
      END THEN CASE
        WHEN trim(x) = 'NaN' THEN json_extract(random(), 'pipefold: ' || 'SQLite cannot hold NaN')
        WHEN trim(x) = 'Infinity' THEN 9e999
        WHEN trim(x) = '-Infinity' THEN -9e999
        WHEN length(x) <= 19 THEN CAST(x AS REAL)
        WHEN x IS NOT NULL THEN (WITH RECURSIVE
          given(v) AS (SELECT lower(trim(x))),
          halves(v, mantissa, exponent) AS (
            SELECT v, ltrim(substr(v, 1, instr(v || 'e', 'e') - 1), '+-'),
              CAST(substr(v, instr(v || 'e', 'e') + 1) AS INTEGER)
            FROM given LIMIT 1 OFFSET 0
          ),
          numeral(v, exponent, digits, point) AS (
            SELECT v, exponent, trim(replace(mantissa, '.', ''), '0'),
              min(max(exponent + length(ltrim(replace(mantissa, '.', ''), '0'))
                - max(length(mantissa) - instr(mantissa || '.', '.'), 0), -9999), 9999)
            FROM halves LIMIT 1 OFFSET 0
          ),
          near AS (SELECT *, CAST('0.' || substr(digits, 1, 19) || 'e' || point AS REAL) AS x FROM numeral LIMIT 1 OFFSET 0),
          scaled AS (SELECT *, max(coalesce(round(log2(x)) - (power(2, round(log2(x))) > x) - 52, -1074), -1074) AS place FROM near),
          below AS (SELECT *, CAST(x / power(2, place) AS INTEGER) AS units FROM scaled LIMIT 1 OFFSET 0)
        SELECT iif(v GLOB '-*', -1, 1) * power(2, place) * (units + CASE WHEN length(digits) <= 19 THEN 0 ELSE (
          WITH RECURSIVE midpoint(rounds, rest, done, carry) AS (
            SELECT abs(place - 1), '', CAST(2 * units + 1 AS TEXT), 0
            UNION ALL
            SELECT rounds - 1, ltrim(carry || done, '0'), '', 0 FROM midpoint WHERE rest = '' AND rounds >= 0
            UNION ALL
            SELECT rounds, substr(rest, 1, length(rest) - 17),
              printf('%017d', (substr(rest, -17) * iif(place > 0, 2, 5) + carry) % 100000000000000000) || done,
              (substr(rest, -17) * iif(place > 0, 2, 5) + carry) / 100000000000000000
            FROM midpoint WHERE rest <> '' AND rounds >= 0
          )
          SELECT (point, digits, units % 2) > (length(rest) + min(place - 1, 0), rtrim(rest, '0'), 0)
          FROM midpoint WHERE rounds < 0
        ) END) FROM below)
      END
    END AS x_double
  FROM (
    SELECT
      CASE WHEN typeof(was) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''was'' that is no string: ' || substr(quote(was), 1, 200))
        ELSE was
      END AS was,
      CASE WHEN typeof(x) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no string: ' || substr(quote(x), 1, 200))
        ELSE x
      END AS x
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT was, x_double AS x
FROM p_tried
WHERE x IS NULL OR x_double IS NOT NULL;

-- Compute the rows of sink 'out_p_error'.
CREATE TEMPORARY TABLE pipefold_out_p_error AS
WITH p_tried AS (
  SELECT
    was,
    x,
    CASE
      WHEN CASE WHEN trim(x, ' +-.eE0123456789') = '' AND x <= CAST(9e999 AS REAL) THEN (WITH
        given(v) AS (SELECT lower(trim(x))),
        halves(v, mantissa, exponent) AS (
          SELECT v, ltrim(substr(v, 1, instr(v || 'e', 'e') - 1), '+-'),
            CAST(substr(v, instr(v || 'e', 'e') + 1) AS INTEGER)
          FROM given LIMIT 1 OFFSET 0
        ),
        numeral(v, exponent, digits, point) AS (
          SELECT v, exponent, trim(replace(mantissa, '.', ''), '0'),
            min(max(exponent + length(ltrim(replace(mantissa, '.', ''), '0'))
              - max(length(mantissa) - instr(mantissa || '.', '.'), 0), -9999), 9999)
          FROM halves LIMIT 1 OFFSET 0
        )
        SELECT digits = '' OR (point, digits) < (309, '179769313486231580793728971405303415079934132710037826936173778980444968292764750946649017977587207096330286416692887910946555547851940402630657488671505820681908902000708383676273854845817711531764475730270069855571366959622842914819860834936475292719074168444365510704342711559699508093042880177904174497792') FROM numeral)
      ELSE trim(x) IN ('NaN', 'Infinity', '-Infinity')
      END THEN CASE
        WHEN trim(x) = 'NaN' THEN json_extract(random(), 'pipefold: ' || 'SQLite cannot hold NaN')
        WHEN trim(x) = 'Infinity' THEN 9e999
        WHEN trim(x) = '-Infinity' THEN -9e999
        WHEN length(x) <= 19 THEN CAST(x AS REAL)
        WHEN x IS NOT NULL THEN (WITH RECURSIVE
          given(v) AS (SELECT lower(trim(x))),
          halves(v, mantissa, exponent) AS (
            SELECT v, ltrim(substr(v, 1, instr(v || 'e', 'e') - 1), '+-'),
              CAST(substr(v, instr(v || 'e', 'e') + 1) AS INTEGER)
            FROM given LIMIT 1 OFFSET 0
          ),
          numeral(v, exponent, digits, point) AS (
            SELECT v, exponent, trim(replace(mantissa, '.', ''), '0'),
              min(max(exponent + length(ltrim(replace(mantissa, '.', ''), '0'))
                - max(length(mantissa) - instr(mantissa || '.', '.'), 0), -9999), 9999)
            FROM halves LIMIT 1 OFFSET 0
          ),
          near AS (SELECT *, CAST('0.' || substr(digits, 1, 19) || 'e' || point AS REAL) AS x FROM numeral LIMIT 1 OFFSET 0),
          scaled AS (SELECT *, max(coalesce(round(log2(x)) - (power(2, round(log2(x))) > x) - 52, -1074), -1074) AS place FROM near),
          below AS (SELECT *, CAST(x / power(2, place) AS INTEGER) AS units FROM scaled LIMIT 1 OFFSET 0)
        SELECT iif(v GLOB '-*', -1, 1) * power(2, place) * (units + CASE WHEN length(digits) <= 19 THEN 0 ELSE (
          WITH RECURSIVE midpoint(rounds, rest, done, carry) AS (
            SELECT abs(place - 1), '', CAST(2 * units + 1 AS TEXT), 0
            UNION ALL
            SELECT rounds - 1, ltrim(carry || done, '0'), '', 0 FROM midpoint WHERE rest = '' AND rounds >= 0
            UNION ALL
            SELECT rounds, substr(rest, 1, length(rest) - 17),
              printf('%017d', (substr(rest, -17) * iif(place > 0, 2, 5) + carry) % 100000000000000000) || done,
              (substr(rest, -17) * iif(place > 0, 2, 5) + carry) / 100000000000000000
            FROM midpoint WHERE rest <> '' AND rounds >= 0
          )
          SELECT (point, digits, units % 2) > (length(rest) + min(place - 1, 0), rtrim(rest, '0'), 0)
          FROM midpoint WHERE rounds < 0
        ) END) FROM below)
      END
    END AS x_double
  FROM (
    SELECT
      CASE WHEN typeof(was) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''was'' that is no string: ' || substr(quote(was), 1, 200))
        ELSE was
      END AS was,
      CASE WHEN typeof(x) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''x'' that is no string: ' || substr(quote(x), 1, 200))
        ELSE x
      END AS x
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT was, x
FROM p_tried
WHERE x IS NOT NULL AND x_double IS NULL;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out_p', 'out_p_error')
  AND child.name COLLATE NOCASE NOT IN ('out_p', 'out_p_error');

CREATE TABLE IF NOT EXISTS out_p (was TEXT, x DOUBLE);

CREATE TABLE IF NOT EXISTS out_p_error (was TEXT, x TEXT);

-- Delete the old rows of sink 'out_p_error'.
DELETE FROM out_p_error;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_p_error'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_p_error;

-- Delete the old rows of sink 'out_p'.
DELETE FROM out_p;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out_p'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out_p;

-- Add the rows of sink 'out_p'.
INSERT INTO out_p (was, x)
SELECT was, x
FROM pipefold_out_p;

-- Add the rows of sink 'out_p_error'.
INSERT INTO out_p_error (was, x)
SELECT was, x
FROM pipefold_out_p_error;

COMMIT;

DROP TABLE IF EXISTS temp.pipefold_out_p_error;
DROP TABLE IF EXISTS temp.pipefold_out_p;

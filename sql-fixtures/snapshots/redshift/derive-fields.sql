-- Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.
-- Pipeline pipeline, for redshift.

BEGIN;
SET timezone TO 'UTC';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  CAST('pipefold: [' || CASE
    WHEN TO_VARBYTE(item__tag, 'utf8') <> TO_VARBYTE('Item'::VARCHAR, 'utf8')
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "'::VARCHAR || LEFT(item__tag, 200) || '"'::VARCHAR
    WHEN TO_VARBYTE(either__tag, 'utf8') NOT IN (TO_VARBYTE('int'::VARCHAR, 'utf8'), TO_VARBYTE('string'::VARCHAR, 'utf8'))
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "'::VARCHAR || LEFT(either__tag, 200) || '"'::VARCHAR
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'::VARCHAR
  END || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM src
WHERE TO_VARBYTE(item__tag, 'utf8') <> TO_VARBYTE('Item'::VARCHAR, 'utf8')
  OR TO_VARBYTE(either__tag, 'utf8') NOT IN (TO_VARBYTE('int'::VARCHAR, 'utf8'), TO_VARBYTE('string'::VARCHAR, 'utf8'))
  OR either__tag IS NULL
  OR (TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8')
    AND either__int IS NULL)
  OR (TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('string'::VARCHAR, 'utf8')
    AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    value,
    "user",
    "unit price",
    CASE
      WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('Item'::VARCHAR, 'utf8')
        THEN 'Item'::VARCHAR
    END AS item__tag,
    CASE
      WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('Item'::VARCHAR, 'utf8') THEN item__id
    END AS item__id,
    CASE
      WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('Item'::VARCHAR, 'utf8') THEN item__end
    END AS item__end,
    CASE
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8')
        AND either__int IS NOT NULL THEN 'int'::VARCHAR
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('string'::VARCHAR, 'utf8')
        AND either__string IS NOT NULL THEN 'string'::VARCHAR
    END AS either__tag,
    CASE
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8')
        THEN either__int
    END AS either__int,
    CASE
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('string'::VARCHAR, 'utf8')
        THEN either__string
    END AS either__string,
    CAST(CASE WHEN CAST(value AS BIGINT) * 2 BETWEEN -2147483648 AND 2147483647
      THEN CAST(value AS BIGINT) * 2 END AS INTEGER) AS new_value
  FROM src
)
SELECT
  CAST('pipefold: [' || 'stage ''more'' cannot compute field ''value'': value * 2 overflows int, given '::VARCHAR || CAST(value AS VARCHAR(MAX)) || ' and 2'::VARCHAR || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS message
FROM more_values
WHERE new_value IS NULL AND value IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH more_values AS (
  SELECT
    value,
    "user",
    "unit price",
    CASE
      WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('Item'::VARCHAR, 'utf8')
        THEN 'Item'::VARCHAR
    END AS item__tag,
    CASE
      WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('Item'::VARCHAR, 'utf8') THEN item__id
    END AS item__id,
    CASE
      WHEN TO_VARBYTE(item__tag, 'utf8') = TO_VARBYTE('Item'::VARCHAR, 'utf8') THEN item__end
    END AS item__end,
    CASE
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8')
        AND either__int IS NOT NULL THEN 'int'::VARCHAR
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('string'::VARCHAR, 'utf8')
        AND either__string IS NOT NULL THEN 'string'::VARCHAR
    END AS either__tag,
    CASE
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('int'::VARCHAR, 'utf8')
        THEN either__int
    END AS either__int,
    CASE
      WHEN TO_VARBYTE(either__tag, 'utf8') = TO_VARBYTE('string'::VARCHAR, 'utf8')
        THEN either__string
    END AS either__string,
    CAST(CASE WHEN CAST(value AS BIGINT) * 2 BETWEEN -2147483648 AND 2147483647
      THEN CAST(value AS BIGINT) * 2 END AS INTEGER) AS new_value
  FROM src
)
SELECT
  new_value AS value,
  CASE WHEN COLLATE("user", 'case_sensitive') ~ '[ŉƀ-ƟƢ-ƮƱ-ȗȜ-ʞͅͰ-ͽͿϏ-ϿѠ-ҏӀ-ևႠ-ჿᎠ-ᏽᲀ-Ჿᵹ-ᶎẖ-ẟỺ-ῼΩKÅℲⅎⅠ-ↄⒶ-ⓩⰀ-ⴭꙀ-ꟿꭓ-ꮿﬀ-ﬗ𐐀-𐖼𐲀-𐶅𑢠-𑣟𖹀-𖹿𞤀-𞥃]'
    THEN CAST(CAST('pipefold: [' || 'stage ''more'' cannot compute field ''user'': '::VARCHAR || LEFT("user", 200) || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER) AS VARCHAR(MAX))
    ELSE UPPER(REPLACE(REPLACE(REPLACE(TRANSLATE(COLLATE("user", 'case_sensitive'), 'µıſς', 'ΜISΣ'), 'ß', 'SS'), 'ΐ', 'Ϊ́'), 'ΰ', 'Ϋ́'))
  END AS "user",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  value AS "old",
  "unit price" < CAST('10.0'::VARCHAR AS DOUBLE PRECISION) AND item__end IS NOT NULL AS cheap,
  item__id AS item_id,
  item__tag AS same_item__tag,
  item__id AS same_item__id,
  item__end AS same_item__end,
  either__tag AS same_either__tag,
  either__int AS same_either__int,
  either__string AS same_either__string,
  item__tag IS NOT NULL AS has_item,
  'order'::VARCHAR AS kind
FROM more_values;

CREATE TABLE IF NOT EXISTS out (
  value INTEGER,
  "user" VARCHAR(MAX),
  "unit price" DOUBLE PRECISION,
  item__tag VARCHAR(MAX),
  item__id INTEGER,
  item__end VARCHAR(MAX),
  either__tag VARCHAR(MAX),
  either__int INTEGER,
  either__string VARCHAR(MAX),
  "old" INTEGER,
  cheap BOOLEAN,
  item_id INTEGER,
  same_item__tag VARCHAR(MAX),
  same_item__id INTEGER,
  same_item__end VARCHAR(MAX),
  same_either__tag VARCHAR(MAX),
  same_either__int INTEGER,
  same_either__string VARCHAR(MAX),
  has_item BOOLEAN,
  kind VARCHAR(MAX)
);

-- Delete the old rows of sink 'out'.
DELETE FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (
  value,
  "user",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  "old",
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
)
SELECT
  value,
  "user",
  "unit price",
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  "old",
  cheap,
  item_id,
  same_item__tag,
  same_item__id,
  same_item__end,
  same_either__tag,
  same_either__int,
  same_either__string,
  has_item,
  kind
FROM pipefold_out;

COMMIT;

DROP TABLE IF EXISTS pipefold_out;

-- Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.
-- Pipeline pipeline, for sqlite.

BEGIN IMMEDIATE;
SELECT json_extract(random(), 'pipefold: ' || 'the database is in ' || encoding || ', but must be in UTF-8')
FROM pragma_encoding WHERE encoding <> 'UTF-8';

-- Check the rows of source 'src', and fail at a bad one.
SELECT
  json_extract(random(), 'pipefold: ' || CASE
    WHEN item__tag COLLATE BINARY <> 'Item'
      THEN 'source ''src'' has a value in field ''item'' that fits no declared branch: its tag is "' || substr(item__tag, 1, 200) || '"'
    WHEN either__tag COLLATE BINARY NOT IN ('int', 'string')
      THEN 'source ''src'' has a value in field ''either'' that fits no declared branch: its tag is "' || substr(either__tag, 1, 200) || '"'
    ELSE 'source ''src'' has a null in field ''either'', which is declared not null'
  END) AS message
FROM (
  SELECT
    CASE WHEN typeof(item__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__tag'' that is no string: ' || substr(quote(item__tag), 1, 200))
      ELSE item__tag
    END AS item__tag,
    CASE WHEN typeof(either__tag) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__tag'' that is no string: ' || substr(quote(either__tag), 1, 200))
      ELSE either__tag
    END AS either__tag,
    CASE WHEN typeof(either__int) NOT IN ('integer', 'null') OR either__int NOT BETWEEN -2147483648 AND 2147483647
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__int'' that is no int: ' || substr(quote(either__int), 1, 200))
      ELSE either__int
    END AS either__int,
    CASE WHEN typeof(either__string) NOT IN ('text', 'null')
      THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__string'' that is no string: ' || substr(quote(either__string), 1, 200))
      ELSE either__string
    END AS either__string
  FROM src
  LIMIT -1 OFFSET 0
)
WHERE item__tag COLLATE BINARY <> 'Item'
  OR either__tag COLLATE BINARY NOT IN ('int', 'string')
  OR either__tag IS NULL
  OR (either__tag COLLATE BINARY = 'int' AND either__int IS NULL)
  OR (either__tag COLLATE BINARY = 'string' AND either__string IS NULL);

-- Check the rows of stage 'more', and fail at a bad one.
WITH more_values AS (
  SELECT
    value,
    user,
    `unit price`,
    CASE WHEN item__tag COLLATE BINARY = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN item__tag COLLATE BINARY = 'Item' THEN item__id END AS item__id,
    CASE WHEN item__tag COLLATE BINARY = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN either__tag COLLATE BINARY = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN either__tag COLLATE BINARY = 'string' AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN either__tag COLLATE BINARY = 'int' THEN either__int END AS either__int,
    CASE WHEN either__tag COLLATE BINARY = 'string' THEN either__string END AS either__string,
    CASE WHEN value * 2 BETWEEN -2147483648 AND 2147483647 THEN value * 2 END AS new_value
  FROM (
    SELECT
      CASE WHEN typeof(value) NOT IN ('integer', 'null') OR value NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''value'' that is no int: ' || substr(quote(value), 1, 200))
        ELSE value
      END AS value,
      CASE WHEN typeof(user) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''user'' that is no string: ' || substr(quote(user), 1, 200))
        ELSE user
      END AS user,
      CASE WHEN typeof(`unit price`) IN ('text', 'blob') OR `unit price` <> CAST(`unit price` AS REAL)
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''unit price'' that is no double: ' || substr(quote(`unit price`), 1, 200))
        ELSE CAST(`unit price` AS REAL)
      END AS `unit price`,
      CASE WHEN typeof(item__tag) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__tag'' that is no string: ' || substr(quote(item__tag), 1, 200))
        ELSE item__tag
      END AS item__tag,
      CASE WHEN typeof(item__id) NOT IN ('integer', 'null') OR item__id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__id'' that is no int: ' || substr(quote(item__id), 1, 200))
        ELSE item__id
      END AS item__id,
      CASE WHEN typeof(item__end) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__end'' that is no string: ' || substr(quote(item__end), 1, 200))
        ELSE item__end
      END AS item__end,
      CASE WHEN typeof(either__tag) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__tag'' that is no string: ' || substr(quote(either__tag), 1, 200))
        ELSE either__tag
      END AS either__tag,
      CASE WHEN typeof(either__int) NOT IN ('integer', 'null') OR either__int NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__int'' that is no int: ' || substr(quote(either__int), 1, 200))
        ELSE either__int
      END AS either__int,
      CASE WHEN typeof(either__string) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__string'' that is no string: ' || substr(quote(either__string), 1, 200))
        ELSE either__string
      END AS either__string
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT
  json_extract(random(), 'pipefold: ' || 'stage ''more'' cannot compute field ''value'': value * 2 overflows int, given ' || CAST(value AS TEXT) || ' and 2') AS message
FROM more_values
WHERE new_value IS NULL AND value IS NOT NULL;

-- Compute the rows of sink 'out'.
CREATE TEMPORARY TABLE pipefold_out AS
WITH more_values AS (
  SELECT
    value,
    user,
    `unit price`,
    CASE WHEN item__tag COLLATE BINARY = 'Item' THEN 'Item' END AS item__tag,
    CASE WHEN item__tag COLLATE BINARY = 'Item' THEN item__id END AS item__id,
    CASE WHEN item__tag COLLATE BINARY = 'Item' THEN item__end END AS item__end,
    CASE
      WHEN either__tag COLLATE BINARY = 'int' AND either__int IS NOT NULL THEN 'int'
      WHEN either__tag COLLATE BINARY = 'string' AND either__string IS NOT NULL THEN 'string'
    END AS either__tag,
    CASE WHEN either__tag COLLATE BINARY = 'int' THEN either__int END AS either__int,
    CASE WHEN either__tag COLLATE BINARY = 'string' THEN either__string END AS either__string,
    CASE WHEN value * 2 BETWEEN -2147483648 AND 2147483647 THEN value * 2 END AS new_value
  FROM (
    SELECT
      CASE WHEN typeof(value) NOT IN ('integer', 'null') OR value NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''value'' that is no int: ' || substr(quote(value), 1, 200))
        ELSE value
      END AS value,
      CASE WHEN typeof(user) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''user'' that is no string: ' || substr(quote(user), 1, 200))
        ELSE user
      END AS user,
      CASE WHEN typeof(`unit price`) IN ('text', 'blob') OR `unit price` <> CAST(`unit price` AS REAL)
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''unit price'' that is no double: ' || substr(quote(`unit price`), 1, 200))
        ELSE CAST(`unit price` AS REAL)
      END AS `unit price`,
      CASE WHEN typeof(item__tag) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__tag'' that is no string: ' || substr(quote(item__tag), 1, 200))
        ELSE item__tag
      END AS item__tag,
      CASE WHEN typeof(item__id) NOT IN ('integer', 'null') OR item__id NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__id'' that is no int: ' || substr(quote(item__id), 1, 200))
        ELSE item__id
      END AS item__id,
      CASE WHEN typeof(item__end) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''item__end'' that is no string: ' || substr(quote(item__end), 1, 200))
        ELSE item__end
      END AS item__end,
      CASE WHEN typeof(either__tag) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__tag'' that is no string: ' || substr(quote(either__tag), 1, 200))
        ELSE either__tag
      END AS either__tag,
      CASE WHEN typeof(either__int) NOT IN ('integer', 'null') OR either__int NOT BETWEEN -2147483648 AND 2147483647
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__int'' that is no int: ' || substr(quote(either__int), 1, 200))
        ELSE either__int
      END AS either__int,
      CASE WHEN typeof(either__string) NOT IN ('text', 'null')
        THEN json_extract(random(), 'pipefold: ' || 'source ''src'' has a value in column ''either__string'' that is no string: ' || substr(quote(either__string), 1, 200))
        ELSE either__string
      END AS either__string
    FROM src
    LIMIT -1 OFFSET 0
  )
  LIMIT -1 OFFSET 0
)
SELECT
  new_value AS value,
  iif(instr(user, char(0)), json_extract(random(), 'pipefold: ' || 'SQLite cannot measure, cut or match text that holds NUL'),
    CASE
    WHEN length(user) = octet_length(user) THEN upper(user)
    WHEN user GLOB '*[ƀ-ƹƽ-ƿǅ-ȗȝ-ʒʝ-ʞͅԁ-ԯա-ևა-ჺჽ-ჿᏸ-ᏽᲀ-ᲈᵹ-ᶎḁ-ᾼιῂ-ῌῐ-ῗῠ-ῧῲ-ῼⅎⅰ-ⅿↄⓐ-ⓩⰰ-ⳣⳬ-ⳮⳳⴀ-ⴭꙁ-ꙭꚁ-ꚛꜣ-ꞇꞌꞑ-ꟶꭓꭰ-ꮿﬀ-ﬗａ-ｚ𐐨-𐑏𐓘-𐓻𐳀-𐳲𑣀-𑣟𖹠-𖹿𞤢-𞥃]*'
      THEN json_extract(random(), 'pipefold: ' || 'stage ''more'' cannot compute field ''user'': ' || substr(user, 1, 200))
    ELSE (WITH RECURSIVE
      given(text) AS (SELECT upper(replace(REPLACE(REPLACE(REPLACE(user, 'ß', 'SS'), 'ΐ', 'Ϊ́'), 'ΰ', 'Ϋ́'), 'ŉ', 'ʼN'))),
      letters(old, new) AS (SELECT
        'µàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįıĳĵķĺļľŀłńņňŋōŏőœŕŗřśŝşšţťŧũūŭůűųŵŷźżžſșțͱͳͷͻͼͽάέήίαβγδεζηθικλμνξοπρςστυφχψωϊϋόύώϐϑϕϖϗϙϛϝϟϡϣϥϧϩϫϭϯϰϱϲϳϵϸϻабвгдежзийклмнопрстуфхцчшщъыьэюяѐёђѓєѕіїјљњћќѝўџѡѣѥѧѩѫѭѯѱѳѵѷѹѻѽѿҁҋҍҏґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӂӄӆӈӊӌӎӏӑӓӕӗәӛӝӟӡӣӥӧөӫӭӯӱӳӵӷӹӻӽӿ',
        'ΜÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŸĀĂĄĆĈĊČĎĐĒĔĖĘĚĜĞĠĢĤĦĨĪĬĮIĲĴĶĹĻĽĿŁŃŅŇŊŌŎŐŒŔŖŘŚŜŞŠŢŤŦŨŪŬŮŰŲŴŶŹŻŽSȘȚͰͲͶϽϾϿΆΈΉΊΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΣΤΥΦΧΨΩΪΫΌΎΏΒΘΦΠϏϘϚϜϞϠϢϤϦϨϪϬϮΚΡϹͿΕϷϺАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏѠѢѤѦѨѪѬѮѰѲѴѶѸѺѼѾҀҊҌҎҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӁӃӅӇӉӋӍӀӐӒӔӖӘӚӜӞӠӢӤӦӨӪӬӮӰӲӴӶӸӺӼӾ'),
      steps(text, rest) AS (
        SELECT text, text FROM given
        UNION ALL
        SELECT iif(instr(old, substr(rest, 1, 1)),
            replace(text, substr(rest, 1, 1), substr(new, instr(old, substr(rest, 1, 1)), 1)), text),
          replace(rest, substr(rest, 1, 1), '')
        FROM steps, letters WHERE length(rest) > 0
      )
      SELECT text FROM steps WHERE length(rest) = 0)
  END) AS user,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  value AS old,
  `unit price` < 10.0 AND item__end IS NOT NULL AS cheap,
  item__id AS item_id,
  item__tag AS same_item__tag,
  item__id AS same_item__id,
  item__end AS same_item__end,
  either__tag AS same_either__tag,
  either__int AS same_either__int,
  either__string AS same_either__string,
  item__tag IS NOT NULL AS has_item,
  'order' AS kind
FROM more_values;

-- Fail if a foreign key would pass a DELETE on to another table.
SELECT json_extract(random(), 'pipefold: ' || 'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert')
FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
  AND link.`table` COLLATE NOCASE IN ('out')
  AND child.name COLLATE NOCASE NOT IN ('out');

CREATE TABLE IF NOT EXISTS out (
  value INT4,
  user TEXT,
  `unit price` DOUBLE,
  item__tag TEXT,
  item__id INT4,
  item__end TEXT,
  either__tag TEXT,
  either__int INT4,
  either__string TEXT,
  old INT4,
  cheap BOOLEAN,
  item_id INT4,
  same_item__tag TEXT,
  same_item__id INT4,
  same_item__end TEXT,
  same_either__tag TEXT,
  same_either__int INT4,
  same_either__string TEXT,
  has_item BOOLEAN,
  kind TEXT
);

-- Delete the old rows of sink 'out'.
DELETE FROM out;
SELECT json_extract(random(), 'pipefold: ' || 'sink ''out'' cannot delete all of its table''s rows: a trigger, a rule or a policy keeps some')
FROM out;

-- Add the rows of sink 'out'.
INSERT INTO out (
  value,
  user,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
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
  user,
  `unit price`,
  item__tag,
  item__id,
  item__end,
  either__tag,
  either__int,
  either__string,
  old,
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

DROP TABLE IF EXISTS temp.pipefold_out;

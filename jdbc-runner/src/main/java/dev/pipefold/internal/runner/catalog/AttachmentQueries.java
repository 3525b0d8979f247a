package dev.pipefold.internal.runner.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.pipefold.internal.planner.engine.Attachments;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each engine's query for what is attached to some tables. A row has a table's path, a {@link Kind}, and the texts that its
 * kind needs. The engine's own functions quote what goes into a statement.
 */
final class AttachmentQueries {
    /** The kinds of row, with what their last values hold. */
    enum Kind {
        /** The key's name, its action, and the path of its table. */
        REFERRER,
        INTERCEPTOR,
        /** A placeholder's name, and its SQL. */
        CLAUSE,
        /** A column or null, and a statement. */
        RESTORING,
        COUNTER
    }

    /** A table that is made anew gets the role's default grants, which the old one may have been rid of. The owner comes last. */
    static final String POSTGRES = """
            WITH RECURSIVE wanted AS (
              SELECT c.*, n.nspname, format('%I.%I', n.nspname, c.relname) AS name, CASE c.relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END AS noun
              FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
              WHERE c.relkind IN ('r', 'p', 'v') AND c.relname IN (<names>)),
            family (root, member) AS (
              SELECT oid, oid FROM wanted
              UNION SELECT root, inhrelid FROM family JOIN pg_catalog.pg_inherits ON inhparent = member),
            grants AS (
              SELECT t.oid, NULL::name AS attname, g.* FROM wanted t, aclexplode(t.relacl) g WHERE g.grantee <> t.relowner
              UNION ALL SELECT t.oid, a.attname, g.* FROM wanted t JOIN pg_catalog.pg_attribute a ON a.attrelid = t.oid AND NOT a.attisdropped, aclexplode(a.attacl) g),
            roles (oid, name) AS (SELECT oid, quote_ident(rolname) FROM pg_catalog.pg_roles UNION ALL SELECT 0, 'PUBLIC')
            SELECT current_database(), t.nspname, t.relname, found.kind, found.a, found.b, current_database(), found.c, found.d
            FROM wanted t, LATERAL (
              SELECT 0, 'REFERRER', k.conname::text,
                CASE k.confdeltype WHEN 'c' THEN 'CASCADE' WHEN 'n' THEN 'SET NULL' WHEN 'd' THEN 'SET DEFAULT' ELSE 'NO ACTION' END,
                n.nspname::text, c.relname::text
              FROM pg_catalog.pg_constraint k
              JOIN pg_catalog.pg_class c ON c.oid = k.conrelid JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
              WHERE k.contype = 'f' AND k.confrelid IN (SELECT member FROM family WHERE root = t.oid)
                AND NOT EXISTS (SELECT FROM pg_catalog.pg_constraint whole WHERE whole.oid = k.conparentid AND whole.confrelid IN (SELECT member FROM family WHERE root = t.oid))
              UNION ALL SELECT 0, 'INTERCEPTOR', NULL, NULL, NULL, NULL
              FROM family JOIN pg_catalog.pg_class c ON c.oid = member
              WHERE root = t.oid AND (c.relhasrules OR c.relrowsecurity OR c.relkind = 'f' OR c.oid IN (SELECT tgrelid FROM pg_catalog.pg_trigger WHERE NOT tgisinternal))
              UNION ALL SELECT 0, 'CLAUSE', 'options', 'WITH (' || string_agg(format('%I = %L', option_name, option_value), ', ') || ') ', NULL, NULL
              FROM pg_catalog.pg_options_to_table(t.reloptions) HAVING count(*) > 0
              UNION ALL SELECT DISTINCT 1, 'RESTORING', NULL, format('REVOKE ALL ON %s FROM %s', t.name, roles.name), NULL, NULL
              FROM pg_catalog.pg_default_acl d, aclexplode(d.defaclacl) g JOIN roles ON roles.oid = g.grantee
              WHERE d.defaclobjtype = 'r' AND pg_get_userbyid(d.defaclrole) = current_user AND g.grantee <> d.defaclrole
              UNION ALL SELECT 2, 'RESTORING', g.attname, format('GRANT %s%s ON %s TO %s%s', g.privilege_type, ' (' || quote_ident(g.attname) || ')', t.name, roles.name,
                CASE WHEN g.is_grantable THEN ' WITH GRANT OPTION' END), NULL, NULL
              FROM grants g JOIN roles ON roles.oid = g.grantee WHERE g.oid = t.oid
              UNION ALL SELECT 3, 'RESTORING', a.attname,
                format('COMMENT ON %s IS %L', COALESCE('COLUMN ' || t.name || '.' || quote_ident(a.attname), t.noun || ' ' || t.name), d.description), NULL, NULL
              FROM pg_catalog.pg_description d LEFT JOIN pg_catalog.pg_attribute a ON a.attrelid = d.objoid AND a.attnum = d.objsubid
              WHERE d.objoid = t.oid AND d.classoid = 'pg_catalog.pg_class'::regclass
              UNION ALL SELECT 4, 'RESTORING', NULL, pg_get_triggerdef(g.oid), NULL, NULL FROM pg_catalog.pg_trigger g WHERE g.tgrelid = t.oid AND t.relkind = 'v'
              UNION ALL SELECT 4, 'RESTORING', NULL, rtrim(pg_get_ruledef(r.oid), ';'), NULL, NULL
              FROM pg_catalog.pg_rewrite r WHERE r.ev_class = t.oid AND t.relkind = 'v' AND r.rulename <> '_RETURN'
              UNION ALL SELECT 5, 'RESTORING', NULL, format('CREATE POLICY %I ON %s AS %s FOR %s TO %s%s%s', p.policyname, t.name, p.permissive, p.cmd,
                (SELECT string_agg(quote_ident(role), ', ') FROM unnest(p.roles) role), ' USING (' || p.qual || ')', ' WITH CHECK (' || p.with_check || ')'), NULL, NULL
              FROM pg_catalog.pg_policies p WHERE (p.schemaname, p.tablename) = (t.nspname, t.relname)
              UNION ALL SELECT 6, 'RESTORING', NULL, format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY%s', t.name,
                CASE WHEN t.relforcerowsecurity THEN ', FORCE ROW LEVEL SECURITY' END), NULL, NULL WHERE t.relrowsecurity
              UNION ALL SELECT 7, 'RESTORING', NULL, format('ALTER %s %s OWNER TO %I', t.noun, t.name, pg_get_userbyid(t.relowner)), NULL, NULL
              WHERE pg_get_userbyid(t.relowner) <> current_user
              UNION ALL SELECT 0, 'COUNTER', a.attname, format(
                E'SELECT SETVAL(%1$L, %4$s(%2$I)::BIGINT) FROM %3$s\\nHAVING %4$s(%2$I) %5$s (SELECT last_value FROM %1$s)', s.seqrelid::regclass, a.attname, t.name,
                CASE WHEN s.seqincrement > 0 THEN 'MAX' ELSE 'MIN' END, CASE WHEN s.seqincrement > 0 THEN '>=' ELSE '<=' END), NULL, NULL
              FROM pg_catalog.pg_attribute a
              LEFT JOIN pg_catalog.pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
              JOIN pg_catalog.pg_sequence s ON CASE WHEN a.attidentity <> '' THEN s.seqrelid IN (
                  SELECT objid FROM pg_catalog.pg_depend WHERE (refobjid, refobjsubid, deptype) = (t.oid, a.attnum, 'i'))
                ELSE pg_get_expr(d.adbin, d.adrelid) = format('nextval(%L::regclass)', s.seqrelid::regclass) END
              WHERE a.attrelid = t.oid AND (a.atthasdef OR a.attidentity <> '') AND a.atttypid IN (20, 21, 23, 1700)
            ) AS found (turn, kind, a, b, c, d)
            ORDER BY found.turn, found.b""";

    /** Restarting a sequence is the one kind of DDL that does not commit. */
    static final String H2 = """
            WITH wanted AS (
              SELECT TABLE_CATALOG db, TABLE_SCHEMA s, TABLE_NAME t, QUOTE_IDENT(TABLE_SCHEMA) || '.' || QUOTE_IDENT(TABLE_NAME) name, REMARKS remark
              FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_NAME IN (<names>))
            SELECT db, s, t, 'REFERRER', R.CONSTRAINT_NAME, R.DELETE_RULE, C.TABLE_CATALOG, C.TABLE_SCHEMA, C.TABLE_NAME
            FROM INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS R
            JOIN INFORMATION_SCHEMA.TABLE_CONSTRAINTS C ON (C.CONSTRAINT_SCHEMA, C.CONSTRAINT_NAME) = (R.CONSTRAINT_SCHEMA, R.CONSTRAINT_NAME)
            JOIN INFORMATION_SCHEMA.TABLE_CONSTRAINTS P ON (P.CONSTRAINT_SCHEMA, P.CONSTRAINT_NAME) = (R.UNIQUE_CONSTRAINT_SCHEMA, R.UNIQUE_CONSTRAINT_NAME)
            JOIN wanted ON (s, t) = (P.TABLE_SCHEMA, P.TABLE_NAME)
            UNION ALL SELECT db, s, t, 'INTERCEPTOR', NULL, NULL, NULL, NULL, NULL
            FROM INFORMATION_SCHEMA.TRIGGERS JOIN wanted ON (s, t) = (EVENT_OBJECT_SCHEMA, EVENT_OBJECT_TABLE)
            UNION ALL SELECT db, s, t, 'RESTORING', NULL, 'GRANT ' || RIGHTS || ' ON ' || name || ' TO ' || QUOTE_IDENT(GRANTEE), NULL, NULL, NULL
            FROM INFORMATION_SCHEMA.RIGHTS JOIN wanted ON (s, t) = (TABLE_SCHEMA, TABLE_NAME)
            UNION ALL SELECT db, s, t, 'RESTORING', NULL, 'COMMENT ON TABLE ' || name || ' IS ''' || REPLACE(remark, '''', '''''') || '''', NULL, NULL, NULL
            FROM wanted WHERE remark IS NOT NULL
            UNION ALL SELECT db, s, t, 'RESTORING', COLUMN_NAME,
              'COMMENT ON COLUMN ' || name || '.' || QUOTE_IDENT(COLUMN_NAME) || ' IS ''' || REPLACE(REMARKS, '''', '''''') || '''', NULL, NULL, NULL
            FROM INFORMATION_SCHEMA.COLUMNS JOIN wanted ON (s, t) = (TABLE_SCHEMA, TABLE_NAME) WHERE REMARKS IS NOT NULL
            UNION ALL SELECT db, s, t, 'COUNTER', COLUMN_NAME,
              'ALTER TABLE ' || name || ' ALTER COLUMN ' || QUOTE_IDENT(COLUMN_NAME) || ' RESTART WITH (SELECT '
                || CASE WHEN IDENTITY_INCREMENT > 0 THEN 'MAX' ELSE 'MIN' END || '(n) FROM (SELECT '
                || CASE WHEN IDENTITY_INCREMENT > 0 THEN 'MAX' ELSE 'MIN' END || '(' || QUOTE_IDENT(COLUMN_NAME) || ') + ' || IDENTITY_INCREMENT || ' AS n FROM ' || name
                || ' UNION ALL SELECT IDENTITY_BASE FROM INFORMATION_SCHEMA.COLUMNS WHERE (TABLE_SCHEMA, TABLE_NAME, COLUMN_NAME) = ('''
                || REPLACE(s, '''', '''''') || ''', ''' || REPLACE(t, '''', '''''') || ''', ''' || REPLACE(COLUMN_NAME, '''', '''''') || ''')))', NULL, NULL, NULL
            FROM INFORMATION_SCHEMA.COLUMNS JOIN wanted ON (s, t) = (TABLE_SCHEMA, TABLE_NAME) WHERE IS_IDENTITY = 'YES'
            UNION ALL SELECT db, s, t, 'COUNTER', COLUMN_NAME,
              'ALTER SEQUENCE ' || SUBSTRING(COLUMN_DEFAULT, 16) || ' RESTART WITH (SELECT MAX(n) FROM (SELECT MAX(' || QUOTE_IDENT(COLUMN_NAME) || ') + ' || Q.INCREMENT
                || ' AS n FROM ' || name || ' UNION ALL SELECT NEXT VALUE FOR ' || SUBSTRING(COLUMN_DEFAULT, 16) || '))', NULL, NULL, NULL
            FROM INFORMATION_SCHEMA.COLUMNS C JOIN wanted ON (s, t) = (TABLE_SCHEMA, TABLE_NAME)
            JOIN INFORMATION_SCHEMA.SEQUENCES Q ON COLUMN_DEFAULT = 'NEXT VALUE FOR ' || QUOTE_IDENT(SEQUENCE_SCHEMA) || '.' || QUOTE_IDENT(SEQUENCE_NAME)
            WHERE Q.INCREMENT > 0 AND C.NUMERIC_SCALE = 0""";

    static final String DUCKDB = """
            WITH wanted AS (
              SELECT *, format('"{}"."{}"."{}"', replace(db, '"', '""'), replace(s, '"', '""'), replace(t, '"', '""')) AS name FROM (
                SELECT database_name AS db, schema_name AS s, table_name AS t, 'TABLE' AS noun, comment AS remark FROM duckdb_tables()
                UNION ALL SELECT database_name, schema_name, view_name, 'VIEW', comment FROM duckdb_views())
              WHERE t IN (<names>)),
            columns AS (
              SELECT *, '"' || replace(column_name, '"', '""') || '"' AS quoted
              FROM wanted JOIN duckdb_columns() ON (db, s, t) = (database_name, schema_name, table_name))
            SELECT db, s, t, 'RESTORING', NULL, format('COMMENT ON {} {} IS ''{}''', noun, name, replace(remark, '''', '''''')) FROM wanted WHERE remark IS NOT NULL
            UNION ALL SELECT db, s, t, 'RESTORING', column_name, format('COMMENT ON COLUMN {}.{} IS ''{}''', name, quoted, replace(comment, '''', ''''''))
            FROM columns WHERE comment IS NOT NULL
            UNION ALL SELECT db, s, t, 'COUNTER', column_name,
              format('SELECT SETVAL({}, GREATEST(MAX({})::BIGINT, {})) FROM {} HAVING COUNT({}) > 0', column_default[9:-2], quoted, column_default, name, quoted)
            FROM columns WHERE regexp_full_match(column_default, 'nextval[(]''[^'']*''[)]') AND data_type LIKE '%INT%'""";

    static final String SQLITE = """
            WITH wanted AS (SELECT name, type, sql FROM sqlite_schema WHERE type IN ('table', 'view') AND name IN (<names>))
            SELECT '', 'main', t.name, 'REFERRER', k.`from`, k.on_delete, '', 'main', child.name
            FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) k, wanted t
            WHERE foreign_keys AND child.type = 'table' AND k.`table` = t.name COLLATE NOCASE
            UNION ALL SELECT '', 'main', t.name, iif(t.type = 'view', 'RESTORING', 'INTERCEPTOR'), NULL, g.sql, NULL, NULL, NULL
            FROM wanted t JOIN sqlite_schema g ON g.type = 'trigger' AND g.tbl_name = t.name COLLATE NOCASE
            UNION ALL SELECT '', 'main', name, 'INTERCEPTOR', NULL, NULL, NULL, NULL, NULL FROM wanted WHERE sql LIKE '%ON CONFLICT%'""";

    /** Grants go by a table's name, and so outlast it. */
    static final String MYSQL = """
            WITH wanted AS (
              SELECT TABLE_SCHEMA AS s, TABLE_NAME AS t, TABLE_TYPE AS type, TABLE_COMMENT AS remark FROM information_schema.TABLES WHERE TABLE_NAME IN (<names>))
            SELECT s, '', t, 'REFERRER', CONVERT(CONSTRAINT_NAME USING utf8mb4), CONVERT(DELETE_RULE USING utf8mb4), CONSTRAINT_SCHEMA, '', TABLE_NAME
            FROM wanted JOIN information_schema.REFERENTIAL_CONSTRAINTS ON (s, t) = (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME)
            UNION ALL SELECT s, '', t, 'CLAUSE', 'options', CONVERT(CONCAT(
              IF(DEFINER = CURRENT_USER() OR DEFINER LIKE '%@', '', CONCAT('DEFINER = `', REPLACE(REGEXP_REPLACE(DEFINER, '@[^@]*$', ''), '`', '``'),
                '`@`', REPLACE(SUBSTRING_INDEX(DEFINER, '@', -1), '`', '``'), '` ')),
              IF(SECURITY_TYPE = 'DEFINER', '', 'SQL SECURITY INVOKER ')) USING utf8mb4), NULL, NULL, NULL
            FROM wanted JOIN information_schema.VIEWS ON (s, t) = (TABLE_SCHEMA, TABLE_NAME)
            UNION ALL SELECT s, '', t, 'CLAUSE', 'ending', CONVERT(CONCAT(CHAR(10), 'WITH ', CHECK_OPTION, ' CHECK OPTION') USING utf8mb4), NULL, NULL, NULL
            FROM wanted JOIN information_schema.VIEWS ON (s, t) = (TABLE_SCHEMA, TABLE_NAME) WHERE CHECK_OPTION <> 'NONE'
            UNION ALL SELECT s, '', t, 'RESTORING', NULL, CONVERT(CONCAT('ALTER TABLE `', REPLACE(s, '`', '``'), '`.`', REPLACE(t, '`', '``'), '` COMMENT = ',
              IF(@@sql_mode LIKE '%NO_BACKSLASH_ESCAPES%', CONCAT('''', REPLACE(remark, '''', ''''''), ''''), QUOTE(remark))) USING utf8mb4), NULL, NULL, NULL
            FROM wanted WHERE type = 'BASE TABLE' AND remark <> ''""";

    static final String CLICKHOUSE = """
            WITH wanted AS (SELECT database, name, comment, create_table_query FROM system.tables WHERE engine = 'View' AND name IN (<names>))
            SELECT '', database, name, 'CLAUSE', 'options',
              extract(create_table_query, '[)] ((?:DEFINER = .+? )?SQL SECURITY [A-Z]+ )(?:COMMENT|AS) ')
            FROM wanted
            UNION ALL SELECT '', database, name, 'RESTORING', NULL,
              'ALTER TABLE ' || extract(create_table_query, '^CREATE VIEW ((?:`(?:[^`\\\\\\\\]|\\\\\\\\.)*`|[^ `])+)') || ' MODIFY COMMENT ' || trim(BOTH '[]' FROM toString([comment]))
            FROM wanted WHERE comment <> ''""";

    private AttachmentQueries() {}

    /** One row of such a query. */
    record Found(Kind kind, List<@Nullable String> texts) {
        static Found of(ResultSet row) throws SQLException {
            List<@Nullable String> texts = new ArrayList<>();
            for (int column = 5; column <= row.getMetaData().getColumnCount(); column++) {
                texts.add(row.getString(column));
            }
            return new Found(Kind.valueOf(row.getString(4)), texts);
        }

        String text(int index) {
            return requireNonNull(texts.get(index));
        }
    }

    static Attachments gather(List<Found> rows) {
        Function<Kind, Stream<Found>> of = kind -> rows.stream().filter(row -> row.kind() == kind);
        Function<Kind, List<Attachments.Upkeep>> statements = kind -> of.apply(kind)
                .map(row -> new Attachments.Upkeep(row.text(1), row.texts().get(0)))
                .toList();
        return new Attachments(
                of.apply(Kind.REFERRER)
                        .map(row -> new Attachments.ForeignKey(
                                row.text(0), List.of(row.text(2), row.text(3), row.text(4)), row.text(1)))
                        .toList(),
                of.apply(Kind.INTERCEPTOR).findAny().isPresent(),
                of.apply(Kind.CLAUSE).collect(toMap(row -> row.text(0), row -> row.text(1))),
                statements.apply(Kind.RESTORING),
                statements.apply(Kind.COUNTER));
    }
}

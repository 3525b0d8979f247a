package dev.pipefold.internal.runner.catalog;

import dev.pipefold.internal.planner.engine.Attachments;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.schema.Type;
import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** H2's INFORMATION_SCHEMA. Its strings order by UTF-16 unit, so at best their equality is exact. */
public final class H2Catalog extends JdbcCatalog {
    private static final String TABLES = """
            SELECT TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME,
              CASE WHEN STORAGE_TYPE IN ('CACHED', 'MEMORY') THEN 'TABLE' ELSE 'LINKED_TABLE' END,
              ROW_COUNT_ESTIMATE, TABLE_SCHEMA = 'INFORMATION_SCHEMA'
            FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_TYPE <> 'VIEW'
            UNION ALL
            SELECT TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, 'VIEW', NULL, TABLE_SCHEMA = 'INFORMATION_SCHEMA'
            FROM INFORMATION_SCHEMA.VIEWS
            UNION ALL
            SELECT SYNONYM_CATALOG, SYNONYM_SCHEMA, SYNONYM_NAME, 'LINKED_TABLE', NULL, FALSE
            FROM INFORMATION_SCHEMA.SYNONYMS""";

    /** The tables with triggers, and those at either end of a key that passes changes on. */
    private static final String LINKED = """
            SELECT EVENT_OBJECT_CATALOG, EVENT_OBJECT_SCHEMA, EVENT_OBJECT_TABLE FROM INFORMATION_SCHEMA.TRIGGERS
            UNION ALL
            SELECT C.TABLE_CATALOG, C.TABLE_SCHEMA, C.TABLE_NAME
            FROM INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS R
            LEFT JOIN INFORMATION_SCHEMA.TABLE_CONSTRAINTS C ON (C.CONSTRAINT_SCHEMA, C.CONSTRAINT_NAME)
              IN ((R.CONSTRAINT_SCHEMA, R.CONSTRAINT_NAME), (R.UNIQUE_CONSTRAINT_SCHEMA, R.UNIQUE_CONSTRAINT_NAME))
            WHERE R.DELETE_RULE NOT IN ('RESTRICT', 'NO ACTION') OR R.UPDATE_RULE NOT IN ('RESTRICT', 'NO ACTION')""";

    private static final String COLUMNS = """
            SELECT TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, COLUMN_NAME,
              CASE WHEN DATA_TYPE IN ('REAL', 'DOUBLE PRECISION') THEN DATA_TYPE
                WHEN DATA_TYPE = 'NUMERIC' THEN 'NUMERIC(' || NUMERIC_PRECISION || ', ' || NUMERIC_SCALE || ')'
                ELSE COALESCE(DATA_TYPE_SQL(TABLE_SCHEMA, TABLE_NAME, 'TABLE', DTD_IDENTIFIER), DATA_TYPE) END,
              IS_NULLABLE = 'YES', IS_GENERATED = 'ALWAYS' OR IDENTITY_GENERATION = 'ALWAYS',
              COLUMN_DEFAULT IS NOT NULL OR IS_IDENTITY = 'YES' OR DOMAIN_NAME IN
                (SELECT DOMAIN_NAME FROM INFORMATION_SCHEMA.DOMAINS WHERE DOMAIN_DEFAULT IS NOT NULL)
            FROM INFORMATION_SCHEMA.COLUMNS WHERE TABLE_NAME IN (<names>) ORDER BY ORDINAL_POSITION""";

    private static final String IS_EXACT = """
            SELECT CAST('a' AS VARCHAR) <> CAST('A' AS VARCHAR) AND NOT EXISTS (
              SELECT 1 FROM INFORMATION_SCHEMA.SETTINGS
              WHERE SETTING_NAME = 'COLLATION' AND SETTING_VALUE <> 'OFF' OR SETTING_NAME = 'MODE' AND SETTING_VALUE <> 'REGULAR')""";

    private static final Pattern ARRAY = Pattern.compile("(?s)(.*) ARRAY(?:\\[\\d+])?");
    private static final int UNLIMITED_DIGITS = 100_000;

    public H2Catalog(Connection connection) {
        super(connection);
    }

    @Override
    List<ListedTable.Place> searchPath() throws SQLException {
        List<ListedTable.Place> path = new ArrayList<>(super.searchPath());
        String catalog = path.get(0).catalog();
        Matcher names = Pattern.compile("\"((?:[^\"]|\"\")*)\"")
                .matcher(query("SELECT CURRENT_PATH", row -> row.getString(1)).get(0));
        names.results()
                .forEach(name ->
                        path.add(new ListedTable.Place(catalog, name.group(1).replace("\"\"", "\""))));
        return path;
    }

    @Override
    Catalog.Collation defaultCollation() throws SQLException {
        return query(IS_EXACT, row -> row.getBoolean(1)).get(0)
                ? Catalog.Collation.EXACT_EQUALITY
                : Catalog.Collation.UNKNOWN;
    }

    @Override
    List<ListedTable> tables() throws SQLException {
        Set<List<String>> linked = new HashSet<>(
                query(LINKED, row -> Arrays.asList(row.getString(1), row.getString(2), row.getString(3))));
        return query(TABLES, JdbcCatalog::table).stream()
                .map(table -> table.kind() == CatalogTable.Kind.TABLE && linked.contains(table.path())
                        ? new ListedTable(
                                table.place(),
                                table.name(),
                                CatalogTable.Kind.LINKED_TABLE,
                                table.rows(),
                                table.system())
                        : table)
                .toList();
    }

    @Override
    Map<List<String>, List<ListedColumn>> columns(Collection<ListedTable> tables) throws SQLException {
        return queryColumns(COLUMNS, tables, row -> {
            StoredType type = type(row.getString(5));
            return new ListedColumn(
                    row.getString(4),
                    type,
                    row.getBoolean(6),
                    ListedColumn.filling(row.getBoolean(7), row.getBoolean(8)),
                    type.needsCast() ? Catalog.Collation.UNKNOWN : Catalog.Collation.EXACT_EQUALITY);
        });
    }

    @Override
    ListedColumn resultColumn(ResultSetMetaData result, int index) throws SQLException {
        String name = result.getColumnTypeName(index);
        String declared = switch (name) {
            case "UUID", "VARCHAR_IGNORECASE", "DECFLOAT" -> name;
            case "TIME WITH TIME ZONE" ->
                result.getScale(index) == 0 ? name : "TIME(" + result.getScale(index) + ") WITH TIME ZONE";
            case "NULL" -> "CHARACTER VARYING";
            default ->
                Float.class.getName().equals(result.getColumnClassName(index)) ? "REAL" : standardName(result, index);
        };
        return ListedColumn.of(result.getColumnLabel(index), type(declared));
    }

    private static StoredType type(String declared) {
        Matcher array = ARRAY.matcher(declared);
        if (array.matches()) {
            return type(array.group(1)).array(declared);
        }
        if (declared.startsWith("ENUM")) {
            return StoredType.castTo(Type.Simple.STRING, declared);
        }
        if (declared.startsWith("VARCHAR_IGNORECASE")) {
            return StandardTypes.read(declared.replace("_IGNORECASE", ""))
                    .declaredAs(declared)
                    .cast();
        }
        return switch (declared) {
            case "DECFLOAT", "DECFLOAT(" + UNLIMITED_DIGITS + ")" -> StoredType.exactly(Type.Decimal.BARE, declared);
            case "TIME" -> StandardTypes.time(Type.Simple.TIME, 0, declared);
            default -> StandardTypes.read(declared);
        };
    }

    @Override
    Map<List<String>, Attachments> attachments(Collection<ListedTable> tables) throws SQLException {
        return queryAttachments(AttachmentQueries.H2, tables);
    }

    @Override
    List<Map.Entry<String, String>> views() throws SQLException {
        return queryViews("SELECT TABLE_NAME, VIEW_DEFINITION FROM INFORMATION_SCHEMA.VIEWS");
    }
}

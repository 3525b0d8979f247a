package dev.pipefold.internal.runner.catalog;

import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.endpoint.UnionEncoding;
import dev.pipefold.internal.planner.engine.Attachments;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** SQLite's pragmas. Only a table's own DDL shows its collations and cascading keys. */
public final class SqliteCatalog extends JdbcCatalog {
    private static final String TABLES = """
      SELECT '', t.schema, t.name,
        CASE
          WHEN t.type = 'view' THEN 'VIEW'
          WHEN t.type <> 'table' OR t.schema <> 'main' OR EXISTS (
            SELECT 1 FROM sqlite_schema s
            WHERE s.type = 'trigger' AND s.tbl_name = t.name COLLATE NOCASE
              OR s.type = 'table' AND s.sql LIKE '%REFERENCES%' AND EXISTS (
                SELECT 1 FROM pragma_foreign_key_list(s.name) k
                WHERE t.name COLLATE NOCASE IN (s.name, k.`table`)
                  AND (k.on_delete NOT IN ('NO ACTION', 'RESTRICT') OR k.on_update NOT IN ('NO ACTION', 'RESTRICT'))))
          THEN 'LINKED_TABLE'
          ELSE 'TABLE'
        END,
        NULL, t.type = 'shadow' OR t.name GLOB 'sqlite_*'
      FROM pragma_table_list t""";

    /** A view's columns are left out, since a broken one would fail the whole query. A lone INTEGER key numbers new rows. */
    private static final String COLUMNS = """
      SELECT '', t.schema, t.name, c.name, c.type, NOT c.`notnull`, c.hidden > 1,
        c.dflt_value IS NOT NULL OR (c.pk AND upper(c.type) = 'INTEGER' AND NOT t.wr
          AND NOT EXISTS (SELECT 1 FROM pragma_index_list(t.name, t.schema) WHERE origin = 'pk')),
        t.type = 'table' AND t.schema = 'main'
          AND EXISTS (SELECT 1 FROM sqlite_schema s WHERE s.name = t.name AND s.type = 'table' AND s.sql NOT LIKE '%COLLATE%')
      FROM (SELECT * FROM pragma_table_list WHERE type <> 'view' AND name IN (<names>) LIMIT -1 OFFSET 0) t,
        pragma_table_xinfo(t.name, t.schema) c
      WHERE c.hidden <> 1 ORDER BY c.cid""";

    public SqliteCatalog(Connection connection) {
        super(connection);
    }

    @Override
    List<ListedTable.Place> searchPath() throws SQLException {
        return query("SELECT '', name FROM pragma_database_list ORDER BY name <> 'temp', seq", JdbcCatalog::place);
    }

    @Override
    ListedTable.Place defaultPlace() {
        return ListedTable.Place.of("", "main");
    }

    @Override
    Catalog.Collation defaultCollation() {
        return Catalog.Collation.CODE_POINT_ORDER;
    }

    @Override
    List<ListedTable> tables() throws SQLException {
        return query(TABLES, JdbcCatalog::table);
    }

    @Override
    Map<List<String>, List<ListedColumn>> columns(Collection<ListedTable> tables) throws SQLException {
        return queryColumns(
                COLUMNS,
                tables,
                row -> new ListedColumn(
                        row.getString(4),
                        SqliteTypes.read(row.getString(5)),
                        row.getBoolean(6),
                        ListedColumn.filling(row.getBoolean(7), row.getBoolean(8)),
                        row.getBoolean(9) ? Catalog.Collation.CODE_POINT_ORDER : Catalog.Collation.UNKNOWN));
    }

    /** A view of the query knows the types of its casts, which a result does not. */
    @Override
    List<ListedColumn> describe(String query) throws SQLException {
        try (Statement statement = statement()) {
            statement.execute("CREATE TEMPORARY VIEW pipefold_described AS SELECT * FROM (\n" + query + "\n)");
            try {
                return query(
                        "SELECT name, type FROM pragma_table_info('pipefold_described', 'temp')",
                        row -> ListedColumn.of(row.getString(1), SqliteTypes.read(row.getString(2))));
            } finally {
                statement.execute("DROP VIEW temp.pipefold_described");
            }
        }
    }

    /** A view is always made anew, and its computed columns have no types to compare. */
    @Override
    List<ListedColumn> asSink(List<ListedColumn> columns, CatalogTable.Kind kind) {
        return kind == CatalogTable.Kind.VIEW ? List.of() : columns;
    }

    /** A declared type says more than a column's own: dates live in TEXT columns, and ints and booleans in INTEGER ones. */
    @Override
    List<ListedColumn> asSource(List<ListedColumn> columns, Source source) throws SQLException {
        Map<String, Type> declared = declaredTypes(source);
        List<ListedColumn> read = new ArrayList<>();
        for (ListedColumn column : columns) {
            StoredType type = column.type().holding(CatalogColumn.Capacity.ALL);
            boolean untyped = type.declared().equals(SqliteTypes.NONE);
            if (untyped && source.schema() == null) {
                throw new SQLException("column '" + column.name()
                        + "' has no type. Give the source a schema, or CAST the column in a query");
            }
            Type wanted = declared.getOrDefault(column.name(), type.type());
            if (SqliteTypes.mayHold(type, wanted)) {
                type = StoredType.exactly(wanted, type.declared());
            } else if (untyped) {
                type = StoredType.exactly(Type.Simple.STRING, type.declared());
            }
            read.add(new ListedColumn(column.name(), type, column.nullable(), column.filling(), column.collation()));
        }
        return read;
    }

    /** By the name of the stored column, in any letter case. */
    private static Map<String, Type> declaredTypes(Source source) {
        Map<String, Type> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Schema schema = source.schema();
        if (schema == null) {
            return types;
        }
        schema.columns().forEach(column -> types.put(column.name(), column.type()));
        for (UnionEncoding encoding : source.unions()) {
            String field = encoding.field().value();
            Type whole = types.remove(field);
            encoding.names()
                    .forEach((path, name) -> Optional.ofNullable(
                                    types.getOrDefault(field + Column.SEPARATOR + path, whole))
                            .ifPresent(type -> types.put(name.value(), type)));
        }
        return types;
    }

    @Override
    Map<List<String>, Attachments> attachments(Collection<ListedTable> tables) throws SQLException {
        return queryAttachments(AttachmentQueries.SQLITE, tables);
    }

    @Override
    List<Map.Entry<String, String>> views() throws SQLException {
        return queryViews("SELECT name, sql FROM sqlite_schema WHERE type = 'view'");
    }
}

package dev.pipefold.internal.runner.catalog;

import dev.pipefold.internal.planner.engine.Attachments;
import dev.pipefold.internal.planner.engine.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** DuckDB's catalog functions. Only a table's own DDL shows its collations and generated columns. */
public final class DuckDbCatalog extends JdbcCatalog {
    private static final String TABLES = """
            SELECT database_name, schema_name, table_name,
              CASE WHEN database_name IN (SELECT database_name FROM duckdb_databases() WHERE type = 'duckdb')
                THEN 'TABLE' ELSE 'LINKED_TABLE' END,
              estimated_size, internal
            FROM duckdb_tables()
            UNION ALL
            SELECT database_name, schema_name, view_name, 'VIEW', NULL, internal FROM duckdb_views()""";

    /** A view's columns are left out: what is stored of them goes stale when its tables change. */
    private static final String COLUMNS = """
            SELECT c.database_name, c.schema_name, c.table_name, c.column_name, c.data_type, c.is_nullable,
              c.column_default IS NOT NULL AND regexp_matches(t.sql, '(\\(|, )"?' || regexp_escape(replace(c.column_name, '"', '""'))
                || '"? ' || regexp_escape(c.data_type) || ' GENERATED ALWAYS'),
              c.column_default IS NOT NULL,
              d.type = 'duckdb' AND NOT contains(upper(t.sql), 'COLLATE')
            FROM duckdb_columns() c
            JOIN duckdb_tables() t USING (database_name, schema_name, table_name)
            LEFT JOIN duckdb_databases() d USING (database_name)
            WHERE c.table_name IN (<names>) ORDER BY c.column_index""";

    private static final String SEARCH_PATH = """
            SELECT database_name, schema_name FROM duckdb_schemas() WHERE in_search_path(database_name, schema_name)
            ORDER BY database_name <> 'temp', database_name = 'system',
              (database_name, schema_name) <> (current_database(), current_schema()),
              list_position(current_schemas(FALSE), schema_name) NULLS LAST""";

    private final DuckDbTypes types = new DuckDbTypes();

    public DuckDbCatalog(Connection connection) {
        super(connection);
    }

    @Override
    List<ListedTable.Place> searchPath() throws SQLException {
        return query(SEARCH_PATH, JdbcCatalog::place);
    }

    @Override
    String impliedSchema() {
        return "main";
    }

    @Override
    Catalog.Collation defaultCollation() throws SQLException {
        return query("SELECT strlen(current_setting('default_collation')) = 0", row -> row.getBoolean(1))
                        .get(0)
                ? Catalog.Collation.CODE_POINT_ORDER
                : Catalog.Collation.UNKNOWN;
    }

    @Override
    List<ListedTable> tables() throws SQLException {
        return query(TABLES, JdbcCatalog::table);
    }

    @Override
    Map<List<String>, List<ListedColumn>> columns(Collection<ListedTable> tables) throws SQLException {
        return queryColumns(COLUMNS, tables, row -> {
            StoredType type = types.read(row.getString(4), row.getString(5));
            // Only a plain VARCHAR is certain: a collation can hide in a named type.
            boolean plain = row.getBoolean(9) && type.declared().equals("VARCHAR");
            return new ListedColumn(
                    row.getString(4),
                    type,
                    row.getBoolean(6),
                    ListedColumn.filling(row.getBoolean(7), row.getBoolean(8)),
                    plain ? Catalog.Collation.CODE_POINT_ORDER : Catalog.Collation.UNKNOWN);
        });
    }

    @Override
    List<ListedColumn> describe(String query) throws SQLException {
        return query(
                "DESCRIBE SELECT * FROM (\n" + query + "\n)",
                row -> ListedColumn.of(row.getString(1), types.read(row.getString(1), row.getString(2))));
    }

    @Override
    Map<List<String>, Attachments> attachments(Collection<ListedTable> tables) throws SQLException {
        return queryAttachments(AttachmentQueries.DUCKDB, tables);
    }

    @Override
    List<Map.Entry<String, String>> views() throws SQLException {
        return queryViews("SELECT view_name, sql FROM duckdb_views() WHERE NOT internal");
    }
}

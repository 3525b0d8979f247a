package dev.pipefold.internal.runner.catalog;

import dev.pipefold.internal.planner.engine.Attachments;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The information_schema of MySQL and MariaDB, where a database is what JDBC calls a catalog. No collation is taken as exact. */
public final class MySqlCatalog extends JdbcCatalog {
    /** Triggers and keys are hidden from a user without rights to them, so no table is known to stand alone. */
    private static final String TABLES = """
        SELECT TABLE_SCHEMA, '', TABLE_NAME, IF(TABLE_TYPE LIKE '%VIEW', 'VIEW', 'LINKED_TABLE'), TABLE_ROWS,
          TABLE_SCHEMA IN ('information_schema', 'mysql', 'performance_schema', 'sys')
        FROM information_schema.TABLES
        WHERE TABLE_SCHEMA = DATABASE()
        UNION ALL
        SELECT TABLE_SCHEMA, '', TABLE_NAME, IF(TABLE_TYPE LIKE '%VIEW', 'VIEW', 'LINKED_TABLE'), NULL,
          TABLE_SCHEMA IN ('information_schema', 'mysql', 'performance_schema', 'sys')
        FROM information_schema.TABLES
        WHERE NOT (TABLE_SCHEMA <=> DATABASE())""";

    private static final String COLUMNS = """
        SELECT TABLE_SCHEMA, '', TABLE_NAME, COLUMN_NAME, COLUMN_TYPE, IS_NULLABLE = 'YES',
          COALESCE(LENGTH(GENERATION_EXPRESSION), 0) > 0, COLUMN_DEFAULT IS NOT NULL OR EXTRA LIKE '%auto_increment%',
          COLUMN_COMMENT = 'UTC', COLLATION_NAME <> COLLATION(CONVERT('x' USING utf8mb4))
        FROM information_schema.COLUMNS
        WHERE TABLE_NAME IN (<names>)
        ORDER BY ORDINAL_POSITION""";

    private static final String WITHOUT_TRANSACTIONS = """
        SELECT t.TABLE_SCHEMA, '', t.TABLE_NAME, t.ENGINE
        FROM information_schema.TABLES t JOIN information_schema.ENGINES e ON e.ENGINE = t.ENGINE
        WHERE e.TRANSACTIONS <> 'YES' AND t.TABLE_NAME IN (<names>)""";

    private static final Pattern SIZE = Pattern.compile("\\((\\d{1,10})(?:,\\d+)?\\)");

    public MySqlCatalog(Connection connection) {
        super(connection);
    }

    @Override
    ListedTable.Place defaultPlace() throws SQLException {
        return query("SELECT DATABASE(), ''", JdbcCatalog::place).get(0);
    }

    @Override
    List<ListedTable> tables() throws SQLException {
        return query(TABLES, JdbcCatalog::table);
    }

    /** Text in another collation is cast to the usual one, since the engine refuses to mix two. */
    @Override
    Map<List<String>, List<ListedColumn>> columns(Collection<ListedTable> tables) throws SQLException {
        return queryColumns(COLUMNS, tables, row -> {
            StoredType type = type(row.getString(5), row.getBoolean(9));
            return new ListedColumn(
                    row.getString(4),
                    type.type() == Type.Simple.STRING && row.getBoolean(10) ? type.cast() : type,
                    row.getBoolean(6),
                    ListedColumn.filling(row.getBoolean(7), row.getBoolean(8)),
                    Catalog.Collation.UNKNOWN);
        });
    }

    @Override
    Map<List<String>, Attachments> attachments(Collection<ListedTable> tables) throws SQLException {
        return queryAttachments(AttachmentQueries.MYSQL, tables);
    }

    @Override
    List<Map.Entry<String, String>> views() throws SQLException {
        return queryViews(
                "SELECT TABLE_NAME, VIEW_DEFINITION FROM information_schema.VIEWS WHERE TABLE_SCHEMA <> 'sys'");
    }

    /** FLOAT(5,2) rounds what it is given, so no field's type fits it. */
    @Override
    List<ListedColumn> asSink(List<ListedColumn> columns, CatalogTable.Kind kind) {
        return columns.stream()
                .map(column ->
                        Types.isFloating(column.type().type()) && column.type().needsCast()
                                ? new ListedColumn(
                                        column.name(),
                                        StoredType.other(column.type().declared()),
                                        column.nullable(),
                                        column.filling(),
                                        column.collation())
                                : column)
                .toList();
    }

    @Override
    void requireRollback(Collection<ListedTable> sinks) throws SQLException {
        Map<List<String>, List<String>> engines = queryColumns(WITHOUT_TRANSACTIONS, sinks, row -> row.getString(4));
        for (ListedTable sink : sinks) {
            List<String> engine = engines.get(sink.path());
            if (engine != null) {
                throw new SQLException(
                        "table '%s' uses the storage engine %s, so a failed run could leave it half written. Change it with ALTER TABLE ... ENGINE = InnoDB"
                                .formatted(sink.name(), engine.get(0)));
            }
        }
    }

    /** A driver tells neither a result's collation nor reliably its sizes, so text and bytes are taken at their widest. */
    @Override
    ListedColumn resultColumn(ResultSetMetaData result, int index) throws SQLException {
        String name = result.getColumnTypeName(index).toLowerCase(Locale.ROOT);
        String declared = switch (name.replaceFirst(" .*", "")) {
            case "boolean" -> "tinyint(1)";
            case "bit" -> "bit(" + result.getPrecision(index) + ")";
            case "decimal" -> "decimal(" + result.getPrecision(index) + "," + result.getScale(index) + ")";
            case "time", "datetime", "timestamp" -> name + "(6)";
            case "char", "varchar", "null" -> "longtext";
            case "binary", "varbinary" -> "longblob";
            default -> name;
        };
        StoredType type = type(declared, false);
        return ListedColumn.of(result.getColumnLabel(index), type.type() == Type.Simple.STRING ? type.cast() : type);
    }

    private static StoredType type(String listed, boolean inUtc) {
        // MariaDB notes an old storage format in a comment.
        String declared = listed.replaceFirst(" /\\*[^']*\\*/\\z", "");
        Matcher sizes = SIZE.matcher(declared);
        long size = sizes.find() ? Long.parseLong(sizes.group(1)) : 0;
        String sign = declared.contains(" unsigned") ? " unsigned" : "";
        String name = declared.replaceFirst("(?s)[( ].*", "");
        StoredType type = switch (name) {
            case "tinyint" ->
                size == 1 && sign.isEmpty()
                        ? StoredType.castTo(Type.Simple.BOOLEAN, declared)
                        : StandardTypes.read(name + sign);
            case "smallint", "bigint" -> StandardTypes.read(name + sign);
            case "int", "integer" -> StandardTypes.read("integer" + sign);
            case "mediumint" ->
                sign.isEmpty()
                        ? ranged(Type.Simple.INT, -(1 << 23), (1 << 23) - 1)
                        : ranged(Type.Simple.INT, 0, (1 << 24) - 1);
            case "year" -> ranged(Type.Simple.INT, 1901, 2155);
            case "bit" ->
                size == 1
                        ? StoredType.castTo(Type.Simple.BOOLEAN, declared)
                        : size < Long.SIZE
                                ? ranged(Type.Simple.LONG, 0, (1L << size) - 1)
                                : StandardTypes.read("bigint unsigned");
            case "float", "double" -> {
                StoredType number =
                        StoredType.exactly(name.equals("float") ? Type.Simple.FLOAT : Type.Simple.DOUBLE, declared);
                yield size == 0 ? number : number.cast();
            }
            case "decimal" -> StandardTypes.read(declared.replaceFirst(" .*", ""));
            case "char" -> StandardTypes.read("character(" + size + ")");
            case "varchar", "binary", "date" -> StandardTypes.read(declared);
            case "varbinary" -> StandardTypes.read("binary varying(" + size + ")");
            // Their limits are in bytes, and strict mode enforces them.
            case "tinytext", "text", "mediumtext", "longtext" -> StoredType.exactly(Type.Simple.STRING, declared);
            case "tinyblob", "blob", "mediumblob", "longblob" -> StoredType.exactly(Type.Simple.BYTES, declared);
            case "enum", "set" -> StoredType.castTo(Type.Simple.STRING, declared);
            case "time" -> StandardTypes.time(Type.Simple.TIME, size, declared);
            case "datetime" -> StandardTypes.time(inUtc ? Type.Simple.TIMESTAMP : Type.Simple.DATETIME, size, declared);
            case "timestamp" ->
                StandardTypes.time(Type.Simple.TIMESTAMP, size, declared).cast();
            case "geometry",
                    "point",
                    "linestring",
                    "polygon",
                    "multipoint",
                    "multilinestring",
                    "multipolygon",
                    "geometrycollection",
                    "geomcollection",
                    "vector" -> StoredType.castTo(Type.Simple.BYTES, declared);
            default -> StoredType.other(declared);
        };
        return type.declaredAs(declared);
    }

    private static StoredType ranged(Type type, long least, long greatest) {
        return StoredType.castTo(type, "")
                .holding(new CatalogColumn.Range(BigInteger.valueOf(least), BigInteger.valueOf(greatest)));
    }
}

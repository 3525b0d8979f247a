package dev.pipefold.internal.runner.transport;

import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.engine.GatewaySql;
import dev.pipefold.internal.runner.engine.Rows;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Loads rows through a gateway in batches. All but bytes travel as text, which the protocol leaves as it is. */
final class GatewayLoader {
    private static final int BATCH_CELLS = 20_000;
    private static final int BATCH_CHARACTERS = 1 << 21;

    private GatewayLoader() {}

    static void load(Connection connection, GatewaySql sql, Step.Load step, Rows rows)
            throws SQLException, IOException {
        try (PreparedStatement insert = connection.prepareStatement(insert(connection, sql, step))) {
            long cellCount = 0;
            long characters = 0;
            for (List<@Nullable Object> cells = rows.next(); cells != null; cells = rows.next()) {
                for (int index = 0; index < cells.size(); index++) {
                    characters += bind(insert, index + 1, cells.get(index));
                }
                insert.addBatch();
                cellCount += cells.size();
                if (cellCount >= BATCH_CELLS || characters >= BATCH_CHARACTERS) {
                    insert.executeBatch();
                    cellCount = 0;
                    characters = 0;
                }
            }
            if (cellCount > 0) {
                insert.executeBatch();
            }
        }
    }

    /** Returns the value's length. */
    private static int bind(PreparedStatement insert, int index, @Nullable Object cell) throws SQLException {
        if (cell == null) {
            insert.setNull(index, Types.VARCHAR);
            return 0;
        }
        if (cell instanceof byte[] bytes) {
            insert.setBytes(index, bytes);
            return bytes.length;
        }
        String text = cell.toString();
        insert.setString(index, text);
        return text.length();
    }

    private static String insert(Connection connection, GatewaySql sql, Step.Load step) throws SQLException {
        String table = quoted(step.table());
        String columns = String.join(
                ", ", step.columns().stream().map(GatewayLoader::quoted).toList());
        StringJoiner parameters = new StringJoiner(", ");
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery("SELECT " + columns + " FROM " + table + " WHERE 1 = 0")) {
            int index = 0;
            for (Column column : step.schema().columns()) {
                String typeName = none.getMetaData().getColumnTypeName(++index);
                parameters.add(
                        column.type() == Type.Simple.BYTES
                                ? "?"
                                : sql.parameter().formatted(typeName));
            }
        }
        return "INSERT INTO " + table + " (" + columns + ") VALUES (" + parameters + ")";
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}

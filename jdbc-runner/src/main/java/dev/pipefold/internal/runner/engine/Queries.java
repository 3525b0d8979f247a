package dev.pipefold.internal.runner.engine;

import dev.pipefold.internal.dialects.spec.Dialect;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;

/** Asks a session about itself. */
final class Queries {
    private Queries() {}

    static String text(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }

    static boolean staysTheSame(Connection connection, String query) throws SQLException {
        String first = text(connection, query);
        return text(connection, query).equals(first);
    }

    static boolean allSucceed(Connection connection, String... statements) {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
            return true;
        } catch (SQLException refused) {
            return false;
        }
    }

    /** What puts back the time zone that a query tells. */
    static Optional<List<String>> zoneSetting(Connection connection, Dialect dialect, String query)
            throws SQLException {
        String zone = text(connection, query);
        return Optional.of(zone.equals("UTC") ? List.of() : List.of("SET TIME ZONE " + dialect.stringLiteral(zone)));
    }
}

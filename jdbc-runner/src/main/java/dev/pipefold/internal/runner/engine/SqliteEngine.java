package dev.pipefold.internal.runner.engine;

import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.runner.catalog.JdbcCatalog;
import dev.pipefold.internal.runner.catalog.SqliteCatalog;
import java.io.IOException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SQLite, which has no types of its own for booleans, decimals, dates and times, and lets in one writer at a time. */
final class SqliteEngine extends Engine {
    private static final String OPEN_READWRITE = "2";
    private static final int BATCH_ROWS = 1_000;
    private static final Pattern WRAPPING = Pattern.compile("(?s)^\\[SQLITE_\\w+] [^(]*\\((.*)\\)$");

    SqliteEngine() {
        super(new SqliteValues());
    }

    /** A transaction that has read cannot wait for another writer, so one that will write takes the lock first. */
    @Override
    public void begin(Connection connection, boolean writes) throws SQLException {
        connection.setAutoCommit(false);
        if (writes) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("COMMIT");
                statement.execute("BEGIN IMMEDIATE");
            }
        }
    }

    /** Some failures end the transaction, after which the driver's own rollback is refused. */
    @Override
    public void rollback(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SAVEPOINT pipefold");
        }
        super.rollback(connection);
    }

    @Override
    public void load(Connection connection, Step.Load step, Rows rows) throws SQLException, IOException {
        List<Column> columns = step.schema().columns();
        String insert = "INSERT INTO temp.`%s` VALUES (%s)"
                .formatted(
                        step.table().replace("`", "``"), String.join(", ", Collections.nCopies(columns.size(), "?")));
        try (PreparedStatement statement = connection.prepareStatement(insert)) {
            long count = 0;
            for (List<@Nullable Object> cells = rows.next(); cells != null; cells = rows.next()) {
                for (int index = 0; index < columns.size(); index++) {
                    statement.setObject(index + 1, SqliteValues.stored(columns.get(index), cells.get(index)));
                }
                statement.addBatch();
                if (++count % BATCH_ROWS == 0) {
                    statement.executeBatch();
                }
            }
            statement.executeBatch();
        }
    }

    @Override
    public String reason(SQLException failure) {
        String reason = WRAPPING.matcher(super.reason(failure)).replaceFirst("$1");
        return reason.equals("database is locked") ? reason + ": another run or program is using it" : reason;
    }

    /** An interrupted write rolls the whole transaction back. */
    @Override
    public boolean cancelKeepsTransaction() {
        return false;
    }

    /** Otherwise a mistyped path gives an empty database, and a run waits only three seconds for another. The URL has the last word. */
    @Override
    public @Nullable Connection connect(Driver driver, String url, Properties properties, boolean mayCreate)
            throws SQLException {
        if (!mayCreate && !url.matches("(?s).*[?&](open_)?mode=.*")) {
            properties.setProperty("open_mode", OPEN_READWRITE);
        }
        if (!url.contains("busy_timeout=")) {
            properties.setProperty("busy_timeout", "30000");
        }
        Connection connection = driver.connect(url, properties);
        if (connection != null) {
            SqliteRoutines.addTo(connection);
        }
        return connection;
    }

    @Override
    public Optional<String> standInFor(String url) {
        return ifMissing(
                url,
                "jdbc:sqlite:(?!.*[?&]mode=memory)(?:file:)?((?:[A-Za-z]:)?[^:?%]+)(\\?.*)?",
                "",
                "jdbc:sqlite::memory:");
    }

    @Override
    public JdbcCatalog catalog(Connection connection) {
        return new SqliteCatalog(connection);
    }

    @Override
    public boolean hasUntoldTransaction(Connection connection) {
        return !Queries.allSucceed(connection, "BEGIN", "COMMIT");
    }

    /** A script's one setting only checks the encoding. */
    @Override
    public Optional<List<String>> borrow(Connection connection, Dialect dialect, boolean inTransaction)
            throws SQLException {
        if (unwrapsTo(connection, "org.sqlite.SQLiteConnection")) {
            SqliteRoutines.addTo(connection);
        }
        return Optional.of(List.of());
    }
}

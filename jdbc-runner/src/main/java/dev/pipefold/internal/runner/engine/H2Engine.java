package dev.pipefold.internal.runner.engine;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.runner.catalog.H2Catalog;
import dev.pipefold.internal.runner.catalog.JdbcCatalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** H2, which loads through jOOQ's batches. */
final class H2Engine extends Engine {
    /** H2's own level. Its REPEATABLE READ takes each table's snapshot only when that table is first read. */
    private static final int SNAPSHOT = 6;

    private static final Pattern TRAILER = Pattern.compile("(?s)(; SQL statement:\\R.*)? \\[\\d+-\\d+]$");
    private static final Pattern QUOTED_STATEMENT =
            Pattern.compile("(?s) in SQL statement \".*?\\[\\*]((?:[^\"\\\\\\s]|\"\"){0,40}).*?\"(?=; expected |$)");

    @Override
    public void isolate(Connection connection) throws SQLException {
        connection.setTransactionIsolation(SNAPSHOT);
    }

    @Override
    public String reason(SQLException failure) {
        String reason = TRAILER.matcher(super.reason(failure)).replaceFirst("");
        return QUOTED_STATEMENT.matcher(reason).replaceFirst(" at '$1'");
    }

    @Override
    public boolean readsOneSnapshot(int isolation) {
        return isolation >= SNAPSHOT;
    }

    // A colon after the start of a path makes it a server's address, or a database in memory.
    @Override
    public Optional<String> standInFor(String url) {
        return ifMissing(url, "jdbc:h2:(?:file:)?((?:[A-Za-z]:)?[^:;]+)(;.*)?", ".mv.db", "jdbc:h2:mem:");
    }

    @Override
    public JdbcCatalog catalog(Connection connection) {
        return new H2Catalog(connection);
    }

    @Override
    public Optional<List<String>> borrow(Connection connection, Dialect dialect, boolean inTransaction)
            throws SQLException {
        return Queries.zoneSetting(
                connection,
                dialect,
                "SELECT SETTING_VALUE FROM INFORMATION_SCHEMA.SETTINGS WHERE SETTING_NAME = 'TIME ZONE'");
    }

    @Override
    public Optional<GatewaySql> gateway(String begin) {
        return Optional.of(new GatewaySql(
                List.of("SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT", "SET AUTOCOMMIT FALSE"),
                List.of("COMMIT", "SET AUTOCOMMIT TRUE"),
                List.of("ROLLBACK", "SET AUTOCOMMIT TRUE"),
                "SELECT SESSION_ID()",
                "SELECT CANCEL_SESSION(%d)",
                "RAWTOHEX(CAST(%s AS VARBINARY))",
                "CAST(%s AS JSON)",
                "?"));
    }
}

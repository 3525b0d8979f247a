package dev.pipefold.internal.runner.transport;

import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.runner.engine.GatewaySql;
import dev.pipefold.internal.runner.engine.Rows;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An Avatica server, which holds the engine's connection. */
public final class GatewayTransport implements Transport {
    private final Connection connection;
    private final GatewaySql engine;
    private final Connector connector;
    private volatile @Nullable Long sessionId;
    private boolean inTransaction;

    /** Opens a further connection to the same gateway. */
    public interface Connector {
        Connection connect() throws SQLException;
    }

    public GatewayTransport(Connection connection, GatewaySql engine, Connector connector) {
        this.connection = connection;
        this.engine = engine;
        this.connector = connector;
    }

    public static boolean takes(String url) {
        return url.startsWith("jdbc:avatica:remote:");
    }

    @Override
    public void begin() throws SQLException {
        inTransaction = true;
        send(engine.begin());
    }

    @Override
    public void commit() throws SQLException {
        send(engine.commit());
        inTransaction = false;
    }

    @Override
    public void rollback() throws SQLException {
        if (inTransaction) {
            send(engine.rollback());
            inTransaction = false;
        }
    }

    private void send(List<String> statements) throws SQLException {
        for (String sql : statements) {
            try (Statement statement = statement()) {
                statement.execute(sql);
            }
        }
    }

    @Override
    public Statement statement() throws SQLException {
        if (sessionId == null && engine.sessionId() != null) {
            try (Statement statement = connection.createStatement();
                    ResultSet id = statement.executeQuery(engine.sessionId())) {
                sessionId = id.next() ? id.getLong(1) : null;
            }
        }
        return connection.createStatement();
    }

    @Override
    public String readable(String query, List<Column> columns) {
        return GatewayValues.asText(query, columns, engine);
    }

    @Override
    public List<@Nullable Object> readRow(ResultSet row, List<Column> columns) throws SQLException {
        return GatewayValues.readRow(row, columns);
    }

    @Override
    public void load(Step.Load step, Rows rows) throws SQLException, IOException {
        GatewayLoader.load(connection, engine, step, rows);
    }

    @Override
    public Optional<SQLException> failureBehind(Exception thrown) {
        return GatewayErrors.behind(thrown);
    }

    /** The protocol has no request to cancel, so a second session asks the engine. */
    @Override
    public void cancel() throws SQLException {
        Long id = sessionId;
        if (id != null) {
            try (Connection second = connector.connect();
                    Statement statement = second.createStatement()) {
                statement.execute(String.format(Locale.ROOT, engine.cancel(), id));
            }
        }
    }
}

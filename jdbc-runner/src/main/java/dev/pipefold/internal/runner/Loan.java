package dev.pipefold.internal.runner;

import com.google.common.base.Throwables;
import dev.pipefold.internal.dialects.Dialects;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.runner.connect.Secrets;
import dev.pipefold.internal.runner.engine.Engine;
import dev.pipefold.internal.runner.engine.Engines;
import dev.pipefold.internal.runner.transport.CallersTransaction;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The use of a connection that is someone else's, who gets it back as it was. */
public final class Loan {
    private final Connection connection;
    private final boolean fromPool;

    /** What {@link #giveBack} owes, the last first. */
    private final Deque<Session.Work> owed = new ArrayDeque<>();

    private Secrets secrets = new Secrets("", null);
    private @Nullable CallersTransaction joined;
    private boolean keepsSettings = true;

    private interface Question<T> {
        T ask() throws SQLException;
    }

    private Loan(Connection connection, boolean fromPool) {
        this.connection = connection;
        this.fromPool = fromPool;
    }

    /** A transaction that is open on this connection is its owner's. */
    public static Loan of(Connection connection) {
        return new Loan(connection, false);
    }

    /** The connection is the loan's to commit and to close. */
    public static Loan of(DataSource source) {
        try {
            Loan loan = new Loan(source.getConnection(), true);
            loan.owed.push(loan.connection::close);
            return loan;
        } catch (SQLException | RuntimeException refused) {
            // The URL is not known, but the messages may quote it.
            Throwable hidden = refused;
            for (Throwable cause : Throwables.getCausalChain(refused)) {
                hidden = new Secrets(String.valueOf(cause.getMessage()), null).hide(hidden);
            }
            throw new RunFailedException(
                    "cannot connect: " + new Secrets(String.valueOf(refused.getMessage()), null).safeUrl(), hidden);
        }
    }

    /** The connection's URL, without its passwords. From here on they are masked in every message. */
    public String url() {
        secrets = new Secrets(
                Objects.requireNonNullElse(ask(() -> connection.getMetaData().getURL()), ""), null);
        return secrets.safeUrl();
    }

    /** The dialect that the URL implies, unless the server says otherwise. */
    public Optional<Dialect> dialect() {
        String url = url();
        return Dialects.forUrl(url).map(implied -> ask(() -> Engines.behind(url).dialect(connection, implied)));
    }

    /** Takes note of the session's state. Empty if the owner has opened a transaction that this dialect cannot join. */
    public Optional<Database> open(Dialect dialect) {
        url();
        return ask(() -> {
            Engine engine = Engines.named(dialect.base().name());
            if (fromPool || (connection.getAutoCommit() && !engine.hasUntoldTransaction(connection))) {
                takeOverTransactions();
            } else if (dialect.enlistedStatements().isPresent()) {
                joined = new CallersTransaction(connection, !dialect.has(Trait.NO_SAVEPOINTS));
            } else {
                return Optional.empty();
            }
            Optional<List<String>> settings = (dialect.settings()
                                    .equals(dialect.base().settings())
                            ? engine
                            : Engines.named(dialect.name()))
                    .borrow(connection, dialect, joined != null);
            keepsSettings = settings.isPresent();
            settings.orElse(List.of()).forEach(sql -> owed.push(() -> restore(sql)));

            return Optional.of(new Database(connection, secrets, joined));
        });
    }

    private void takeOverTransactions() throws SQLException {
        if (!connection.getAutoCommit()) {
            connection.setAutoCommit(true);
            owed.push(() -> connection.setAutoCommit(false));
        }
        int isolation = connection.getTransactionIsolation();
        owed.push(() -> {
            if (!connection.getAutoCommit()) {
                // A run's rollback has failed, and either of the calls below could commit what it left.
                connection.rollback();
                connection.setAutoCommit(true);
            }
            if (connection.getTransactionIsolation() != isolation) {
                connection.setTransactionIsolation(isolation);
            }
        });
    }

    /** The settings of a script that {@link #giveBack} may not undo. */
    public List<String> lastingSettings(Dialect dialect) {
        return keepsSettings ? List.of() : dialect.settings();
    }

    /** Whether all of a script's statements see the same rows, as far as that is up to the owner. */
    public boolean readsOneSnapshot(Dialect dialect) {
        return joined == null
                || Engines.of(dialect, connection).readsOneSnapshot(ask(connection::getTransactionIsolation));
    }

    /** Whether the owner's transaction is gone, or can only be rolled back. */
    public boolean hasLostTransaction() {
        return joined != null && joined.isLost();
    }

    /** Restores the connection, and closes it if it is a pool's. Returns what went wrong. */
    public List<String> giveBack() {
        List<String> failures = new ArrayList<>();
        while (!owed.isEmpty()) {
            try {
                owed.pop().run();
            } catch (SQLException | IOException | RuntimeException failure) {
                failures.add("cannot restore the connection: " + secrets.hide(String.valueOf(failure.getMessage())));
            }
        }
        return failures;
    }

    /** An aborted transaction takes no statement, so its owner has to send this one after the rollback. */
    private void restore(String sql) throws SQLException {
        try {
            send(sql);
        } catch (SQLException refused) {
            throw new SQLException(sql + " is still to be sent: " + refused.getMessage(), refused);
        }
    }

    private void send(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private <T> T ask(Question<T> question) {
        try {
            return question.ask();
        } catch (SQLException failure) {
            throw new RunFailedException(
                    "cannot use the connection: " + secrets.hide(String.valueOf(failure.getMessage())),
                    secrets.hide(failure));
        }
    }
}

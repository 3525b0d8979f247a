package dev.pipefold.internal.flow;

import com.google.common.base.Suppliers;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.runner.Database;
import dev.pipefold.internal.runner.Loan;
import dev.pipefold.internal.runner.transport.GatewayTransport;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A caller's connection. It is borrowed when it is first needed, and kept until {@link #giveBack}. */
public final class LentAccess implements Access {
    static final String OWN_TRANSACTION = "Turn auto-commit on, or use a DataSource.";

    private final Supplier<Loan> lender;
    private final Supplier<Dialect> dialect;
    private @Nullable Loan loan;

    /** Without a dialect's name, the connection's URL tells it. */
    public LentAccess(Supplier<Loan> lender, @Nullable String dialect) {
        this.lender = lender;
        this.dialect = Suppliers.memoize(() -> dialect != null
                ? Access.dialectNamed(dialect)
                : loan().dialect()
                        .orElseThrow(() -> new RefusedException(
                                "no dialect follows from the URL " + loan().url(),
                                "Name one with withDialect (" + Access.dialectList() + ").")));
    }

    @Override
    public Dialect dialect() {
        return dialect.get();
    }

    @Override
    public boolean hasCatalog() {
        return true;
    }

    @Override
    public Database open(Pipeline pipeline, Purpose purpose) {
        if (GatewayTransport.takes(loan().url())) {
            throw new RefusedException(
                    "a connection through an Avatica gateway does not tell the state of its session",
                    "Use the engine's own driver, or the command line.");
        }
        return loan().open(dialect())
                .orElseThrow(() -> new RefusedException(
                        "Pipefold cannot work inside the caller's transaction on "
                                + dialect().name(),
                        OWN_TRANSACTION));
    }

    @Override
    public boolean readsOneSnapshot() {
        return loan().readsOneSnapshot(dialect());
    }

    @Override
    public List<String> lastingSettings() {
        return loan().lastingSettings(dialect());
    }

    public boolean hasLostTransaction() {
        return loan != null && loan.hasLostTransaction();
    }

    /** Returns what went wrong. */
    public List<String> giveBack() {
        return loan == null ? List.of() : loan.giveBack();
    }

    private Loan loan() {
        if (loan == null) {
            loan = lender.get();
        }
        return loan;
    }
}

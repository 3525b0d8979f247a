package dev.pipefold.internal.runner;

import dev.pipefold.internal.planner.problem.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The data, a file, the connection or the database stopped a run. Neither the message nor the cause holds a password. */
public final class RunFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Sinks sinks;
    private boolean mayBeFault;
    private final transient List<Subject> written;

    /** What the failure has left in the sinks. */
    public enum Sinks {
        UNCHANGED,
        PARTLY_WRITTEN,
        UNKNOWN
    }

    public RunFailedException(String message, @Nullable Throwable cause) {
        this(message, cause, Sinks.UNCHANGED);
    }

    RunFailedException(String message, @Nullable Throwable cause, Sinks sinks) {
        this(message, cause, sinks, List.of());
    }

    RunFailedException(String message, @Nullable Throwable cause, Sinks sinks, List<Subject> written) {
        super(message, cause);
        this.written = written;
        this.sinks = sinks;
    }

    public Sinks sinks() {
        return sinks;
    }

    /** A failure that a fault of arithmetic can explain, though it names no row. */
    static RunFailedException ofFault(String message, Throwable cause) {
        RunFailedException failure = new RunFailedException(message, cause);
        failure.mayBeFault = true;
        return failure;
    }

    /** Whether it is such a failure, and all was undone. */
    public boolean mayBeUnnamedFault() {
        return mayBeFault && getSuppressed().length == 0;
    }

    /** The sinks that are known to have changed. */
    public List<Subject> written() {
        return written;
    }
}

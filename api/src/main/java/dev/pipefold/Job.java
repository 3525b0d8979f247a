package dev.pipefold;

import dev.pipefold.internal.flow.Flow;
import dev.pipefold.internal.runner.Loan;
import dev.pipefold.internal.runner.Progress;
import dev.pipefold.internal.runner.Report;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline on a database. It holds nothing open: each method reads the catalog anew, and uses the connection on the calling thread. Threads
 * may share a job on a {@code DataSource}; one on a {@code Connection} is for one thread at a time, as the connection is.
 *
 * <p>But for {@link #check}, the methods that use the database throw a {@link PipelineException} if there is an error.
 */
public final class Job {
    private final Pipeline pipeline;
    private final @Nullable Supplier<Loan> lender;
    private final @Nullable String dialect;
    private final @Nullable Duration timeout;

    Job(Pipeline pipeline, @Nullable Supplier<Loan> lender, @Nullable String dialect, @Nullable Duration timeout) {
        this.pipeline = pipeline;
        this.lender = lender;
        this.dialect = dialect;
        this.timeout = timeout;
    }

    /** A copy with this dialect, in place of the one that the connection's URL implies. */
    public Job withDialect(String name) {
        return new Job(pipeline, lender, Objects.requireNonNull(name), timeout);
    }

    /**
     * A copy whose statements are cancelled and undone once a call has taken this long. Connecting, reading the catalog and the commit are not cut
     * short.
     *
     * @throws IllegalArgumentException unless the limit is positive
     */
    public Job withTimeout(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("a timeout must be positive, not " + limit);
        }
        return new Job(pipeline, lender, dialect, limit);
    }

    /** Every error and warning that {@link #run} would find before its first statement. Changes nothing. */
    public List<Problem> check() {
        try {
            return call(
                    flow -> {
                        flow.check();
                        return true;
                    },
                    (checked, warnings) -> warnings);
        } catch (PipelineException refused) {
            return refused.problems();
        }
    }

    /** The script for the engine's own client, fitted to the tables as they are. A file source or sink is taken as a table of its name. */
    public CompiledSql compile() {
        return call(flow -> flow.sql(null), CompiledSql::new);
    }

    /** One query for the rows of {@code stage} or {@code stage.port}. */
    public CompiledSql compileQuery(String port) {
        Objects.requireNonNull(port);
        return call(flow -> flow.sql(port), CompiledSql::new);
    }

    /** What a run would do, with the database's own plans. Writes nothing. */
    public Explanation explain() {
        return call(flow -> flow.review(false), Explanation::new);
    }

    /** As {@link #explain}, but runs the queries, and counts the rows of each port and finding. Writes nothing. */
    public Explanation analyze() {
        return call(flow -> flow.review(true), Explanation::new);
    }

    /** How the sources' fields bear on the sinks. */
    public List<Dependency> lineage() {
        return call(Flow::lineage, (traced, warnings) -> Results.dependencies(traced.lineage()));
    }

    /**
     * Runs the pipeline.
     *
     * @throws RunException if the run fails; it tells what was written
     */
    public RunReport run() {
        return call(
                flow -> {
                    Report report = flow.run(0, Progress.NONE);
                    report.warnings().forEach(flow.listener()::warn);
                    return report;
                },
                Results::report);
    }

    /** Giving the connection back can add a warning, so the result is made after that. */
    private <T, R> R call(Function<Flow, T> work, BiFunction<T, List<Problem>, R> result) {
        Call call = new Call(pipeline, lender, dialect, timeout);
        T outcome = call.perform(work);
        return result.apply(outcome, call.problems());
    }
}

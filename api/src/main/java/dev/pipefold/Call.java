package dev.pipefold;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.flow.Access;
import dev.pipefold.internal.flow.Flow;
import dev.pipefold.internal.flow.LentAccess;
import dev.pipefold.internal.flow.Listener;
import dev.pipefold.internal.flow.RefusedException;
import dev.pipefold.internal.planner.problem.PluginException;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.runner.Cancellation;
import dev.pipefold.internal.runner.Loan;
import dev.pipefold.internal.runner.RunFailedException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of a {@link Job}: its connection, its clock and its problems. */
final class Call implements Listener {
    private final Pipeline pipeline;
    private final @Nullable LentAccess lent;
    private final @Nullable String dialect;
    private final @Nullable Duration timeout;
    private final Cancellation cancellation = new Cancellation();
    private final Set<Problem> problems = new LinkedHashSet<>();

    Call(Pipeline pipeline, @Nullable Supplier<Loan> lender, @Nullable String dialect, @Nullable Duration timeout) {
        this.pipeline = pipeline;
        this.lent = lender == null ? null : new LentAccess(lender, dialect);
        this.dialect = dialect;
        this.timeout = timeout;
    }

    /** Does the work in time, turns its failure into the API's, and gives the connection back. */
    <T> T perform(Function<Flow, T> work) {
        CompletableFuture<Boolean> late = new CompletableFuture<>();
        if (timeout != null) {
            CompletableFuture<Void> unused = late.completeOnTimeout(
                            true, TimeUnit.NANOSECONDS.convert(timeout), TimeUnit.NANOSECONDS)
                    .thenRun(() -> cancellation.cancel(Cancellation.Reason.TIMED_OUT));
        }
        RunFailedException failure = null;
        boolean lost;
        try {
            return work.apply(new Flow(pipeline.request(), access(), this));
        } catch (RefusedException refused) {
            noticed(refused.problems());
            lost = noteLostTransaction();
        } catch (RunFailedException failed) {
            failure = failed;
            problems.add(Problem.unplaced(
                    Problem.Severity.ERROR,
                    cancellation.reason().isPresent() && failed.sinks() == RunFailedException.Sinks.UNCHANGED
                            ? "timed out after " + timeout + ", and no sink was changed\n   " + failed.getMessage()
                            : String.valueOf(failed.getMessage())));
            lost = noteLostTransaction();
        } finally {
            late.cancel(false);
            if (lent != null) {
                lent.giveBack().forEach(this::warn);
            }
        }
        if (failure != null) {
            throw new RunException(
                    problems(),
                    failure,
                    Results.written(failure),
                    Results.writtenSinks(failure),
                    cancellation.reason().isPresent(),
                    lost);
        }
        throw lost
                ? new RunException(problems(), null, RunException.Written.NOTHING, List.of(), false, true)
                : new PipelineException(problems(), null);
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    private Access access() {
        try {
            Access access = lent != null ? lent : new Access.Offline(Access.dialectNamed(requireNonNull(dialect)));
            access.dialect();
            return access;
        } catch (PluginException broken) {
            throw new RefusedException(String.valueOf(broken.getMessage()), null);
        }
    }

    private boolean noteLostTransaction() {
        if (lent == null || !lent.hasLostTransaction()) {
            return false;
        }
        problems.add(new Problem(
                Problem.Severity.ERROR,
                Optional.empty(),
                "the engine has given up the caller's transaction",
                Optional.of("Roll it back.")));
        return true;
    }

    @Override
    public Cancellation cancellation() {
        return cancellation;
    }

    @Override
    public void noticed(Problems found) {
        problems.addAll(pipeline.placed(found));
    }

    @Override
    public void warn(String message) {
        problems.add(Problem.unplaced(Problem.Severity.WARNING, message));
    }
}

package dev.pipefold.internal.runner;

import dev.pipefold.internal.dialects.script.Script;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.problem.Subject;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Sends those steps of a script that change nothing of the user's. Whatever happens, the transaction is rolled back and
 * the script's own tables are dropped.
 */
final class ReadOnlyRun {
    private static final Subject TRANSACTION = Subject.partOfRun("the transaction");

    private final Session session;
    private final Script script;
    private final RunOptions options;
    private final Cancellation cancellation;
    private final Set<Integer> started = new HashSet<>();
    /** What has been done to the session, in case it must be done again. */
    private final List<Runnable> setUp = new ArrayList<>();

    private boolean begun;

    /** What to do with a step that holds a query. */
    interface Reader {
        void read(Step.Reading step) throws SQLException, IOException;
    }

    ReadOnlyRun(Session session, Script script, RunOptions options) {
        this.session = session;
        this.script = script;
        this.options = options;
        this.cancellation = options.cancellation();
    }

    /** Sends the settings and loads the files, and leaves each query to the reader. */
    void run(Reader reader) {
        try {
            session.attempt(TRANSACTION, () -> cancellation.working(session::cancel));
            for (int index = 0; index < script.steps().size(); index++) {
                visit(index, reader);
            }
        } catch (RuntimeException | Error failure) {
            cancellation.rollingBack();
            undo().forEach(failure::addSuppressed);
            Optional<Cancellation.Reason> reason = cancellation.reason();
            if (reason.isPresent()) {
                throw new RunFailedException(reason.get().words(), failure);
            }
            throw failure;
        }
        cancellation.rollingBack();
        undoOrFail();
    }

    /** Sends a statement that later steps depend on. */
    void prepare(Subject subject, Session.Work work) {
        Runnable sending = () -> session.attempt(subject, work);
        sending.run();
        setUp.add(sending);
    }

    /** Does work that may fail, and leaves the session ready for the next step either way. */
    Optional<RunFailedException> tolerate(Runnable work) {
        try {
            work.run();
            return Optional.empty();
        } catch (RunFailedException failure) {
            session.attempt(TRANSACTION, cancellation::check);
            // PostgreSQL and DuckDB refuse the rest of a transaction after an error, and DuckDB has no savepoints.
            if (session.failureOf(TRANSACTION, () -> session.execute("SELECT 1"))
                    .isPresent()) {
                if (!undo().isEmpty()) {
                    throw failure;
                }
                setUp.forEach(Runnable::run);
            }
            return Optional.of(failure);
        }
    }

    private void visit(int index, Reader reader) {
        Step step = script.steps().get(index);
        options.progress().starting(step, index + 1, script.steps().size());
        session.attempt(step.subject(), cancellation::check);
        if (step instanceof Step.Load || step instanceof Step.Store || step instanceof Step.Prepare) {
            started.add(index);
        }
        if (step instanceof Step.Begin && !begun) {
            begun = true;
            prepare(TRANSACTION, session::begin);
        } else if (step instanceof Step.Prepare) {
            prepare(step.subject(), () -> session.execute(step.sql()));
        } else if (step instanceof Step.Load load) {
            prepare(
                    step.subject(),
                    () -> session.load(load)
                            .forEach(warning -> options.progress().noticed(step.subject() + ": " + warning)));
        } else if (step instanceof Step.Reading reading) {
            session.attempt(step.subject(), () -> reader.read(reading));
        }
    }

    private void undoOrFail() {
        List<RunFailedException> failures = undo();
        if (!failures.isEmpty()) {
            throw new RunFailedException(
                    "cannot remove the temporary tables: " + failures.get(0).getMessage(), failures.get(0));
        }
    }

    private List<RunFailedException> undo() {
        return session.failureOf(Session.ROLLING_BACK, session::rollback)
                .map(List::of)
                .orElseGet(() -> session.cleanUp(script.cleanup(started::contains)));
    }
}

package dev.pipefold.internal.runner;

import dev.pipefold.internal.dialects.review.Review;
import dev.pipefold.internal.dialects.script.Script;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Statement;
import dev.pipefold.internal.dialects.spec.Statements;
import dev.pipefold.internal.planner.function.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks the database for the plan of each query in a script. A query's failure is its outcome, and stops no other. */
final class ScriptExplanation {
    private final Session session;
    private final Dialect dialect;

    private final ReadOnlyRun run;
    private final boolean analyze;
    private final List<Review.EnginePlan> plans = new ArrayList<>();

    ScriptExplanation(Session session, Script script, RunOptions options, boolean analyze) {
        this.session = session;
        this.dialect = script.dialect();

        this.run = new ReadOnlyRun(session, script, options);
        this.analyze = analyze;
    }

    List<Review.EnginePlan> explain() {
        run.run(this::visit);
        return List.copyOf(plans);
    }

    private void visit(Step.Reading step) {
        List<String> lines = new ArrayList<>();
        Statements templates = dialect.statements();
        if (!templates.has(Statement.EXPLAIN)) {
            lines.add("(" + dialect.name() + " has no EXPLAIN that returns a plan)");
        } else {
            boolean runs = analyze && templates.has(Statement.EXPLAIN_ANALYZE);
            if (analyze && !runs) {
                lines.add("(" + dialect.name() + " has no EXPLAIN ANALYZE, so this is the plain plan)");
            }
            boolean ran = runs
                    && succeeds(
                            () -> addPlan(templates.one(Statement.EXPLAIN_ANALYZE), step, lines),
                            "It failed, so the plain plan follows",
                            lines);
            if (!ran) {
                succeeds(() -> addPlan(templates.one(Statement.EXPLAIN), step, lines), "It cannot be explained", lines);
            }
            if (step instanceof Step.Store store) {
                makeTable(store, ran, lines);
            }
        }
        plans.add(new Review.EnginePlan(step.subject(), step.query(), String.join("\n", lines)));
    }

    private void makeTable(Step.Store store, boolean filled, List<String> lines) {
        if (filled && succeeds(() -> send(store, store.sql()), "Its table cannot be filled", lines)) {
            return;
        }
        if (succeeds(() -> send(store, store.standIn()), "Its table cannot be made", lines)) {
            lines.add("(Its table is left unfilled, so later plans do not see its rows)");
        }
    }

    private void send(Step step, String sql) {
        run.prepare(step.subject(), () -> session.execute(sql));
    }

    private void addPlan(String template, Step.Reading step, List<String> lines) {
        session.attempt(
                step.subject(),
                () -> lines.add(session.plan(Template.statement(template, Map.of("query", step.query())))));
    }

    private boolean succeeds(Runnable work, String otherwise, List<String> lines) {
        Optional<RunFailedException> failure = run.tolerate(work);
        failure.ifPresent(failed -> lines.add("(" + otherwise + ": " + failed.getMessage() + ")"));
        return failure.isEmpty();
    }
}

package dev.pipefold.internal.dialects;

import dev.pipefold.internal.dialects.dbt.DbtModels;
import dev.pipefold.internal.dialects.dbt.DbtWriter;
import dev.pipefold.internal.dialects.emit.ScriptWriter;
import dev.pipefold.internal.dialects.script.Compilation;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Statement;
import dev.pipefold.internal.dialects.spec.Statements;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.plan.Planner;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.sink.Output;
import dev.pipefold.internal.planner.sink.SinkStaging;
import dev.pipefold.internal.planner.sink.TableChange;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Compiles a pipeline for one dialect. The same input always gives the same text. Each result is empty after an error. */
public final class PipelineCompiler {
    private PipelineCompiler() {}

    public static Optional<Compilation> compile(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        Statements statements = options.goal().isForRunner() ? dialect.statements() : dialect.printedStatements();
        return Planner.plan(pipeline, catalog, dialect, options, problems)
                .map(plan -> new Compilation(
                        plan, new ScriptWriter(pipeline, plan, catalog, dialect, statements, problems).write()))
                .filter(compilation -> !problems.hasErrors());
    }

    /**
     * As {@link #compile}, for a transaction that the caller opened. The dialect must have statements for that, and the script may be
     * run only if {@link #refuseCommits} finds nothing.
     */
    public static Optional<Compilation> enlist(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        Statements usual = dialect.enlistedStatements().orElseThrow();
        // An earlier script's temporary tables may last as long as the transaction.
        Statements statements = usual.with(
                Statement.TEMPORARY_PREFIX,
                usual.one(Statement.TEMPORARY_PREFIX) + "pipefold_t"
                        + Integer.toHexString(ThreadLocalRandom.current().nextInt()) + "_");
        // Dropping what a killed run left is DDL, and can wait for a run with a transaction of its own.
        Catalog tidy = catalog.withoutWorkTables();
        return Planner.plan(pipeline, catalog, dialect, options, problems)
                .map(plan -> new Compilation(
                        plan, new ScriptWriter(pipeline, plan, tidy, dialect, statements, problems).write()))
                .filter(compilation -> !problems.hasErrors());
    }

    /** Reports each sink whose DDL would commit the caller's transaction. */
    public static void refuseCommits(Plan plan, Dialect dialect, Problems problems) {
        for (Output.ToTable table : plan.tables()) {
            if (!SinkStaging.publishesInReadingTransaction(List.of(table), dialect.rollback())) {
                String change = table.isView()
                        ? "defines a view"
                        : table.has(TableChange.Drop.class)
                                ? "drops its table and creates it again"
                                : "creates its table";
                problems.error(
                        table.sink().name().span(),
                        table.subject() + " " + change + ", and on " + dialect.name()
                                + " that would commit the caller's transaction",
                        (table.isView() ? "Run" : "Create the table beforehand, or run")
                                + " with auto-commit on, or on a DataSource.");
            }
        }
    }

    /** The pipeline's stages before any optimizing. */
    public static Optional<StageGraph> outline(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        return Planner.outline(pipeline, catalog, dialect, options, problems);
    }

    /** The goal must be models. */
    public static Optional<DbtModels> toDbt(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        return Planner.plan(pipeline, catalog, dialect, options, problems)
                .map(plan -> new DbtWriter(pipeline, plan, dialect, problems).write())
                .filter(models -> !problems.hasErrors());
    }
}

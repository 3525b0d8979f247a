package dev.pipefold.internal.dialects;

import dev.pipefold.internal.dialects.dbt.DbtModels;
import dev.pipefold.internal.dialects.dbt.DbtWriter;
import dev.pipefold.internal.dialects.emit.ScriptWriter;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.plan.PlanOptions;
import dev.pipefold.internal.planner.plan.Planner;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.Problems;
import java.util.List;
import java.util.Optional;

/** Compiles a pipeline for one dialect. The same input always gives the same text. */
public final class PipelineCompiler {
    private PipelineCompiler() {}

    /** The plan and its script, or nothing if {@code problems} holds an error. */
    public static Optional<Compilation> compile(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        Statements statements = options.goal().isForRunner() ? dialect.statements() : dialect.printedStatements();
        return Planner.plan(pipeline, catalog, capabilitiesOf(dialect), options, problems)
                .map(plan -> new Compilation(
                        plan, new ScriptWriter(pipeline, plan, catalog, dialect, statements, problems).write()))
                .filter(compilation -> !problems.hasErrors());
    }

    /**
     * As {@link #compile}, for a transaction that the caller opened. The dialect must have an {@link Enlisting}, and the script may be run only
     * if {@link Enlisting#refuseCommits} finds nothing.
     */
    public static Optional<Compilation> enlist(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        Statements statements = dialect.enlisting().orElseThrow().forOneScript(dialect.statements());
        // Dropping what a killed run left is DDL, and can wait for a run with a transaction of its own.
        Catalog tidy = new Catalog(
                catalog.collation(),
                catalog.sources(),
                catalog.sinks(),
                catalog.fileSchemas(),
                List.of(),
                catalog.run());
        return Planner.plan(pipeline, catalog, capabilitiesOf(dialect), options, problems)
                .map(plan -> new Compilation(
                        plan, new ScriptWriter(pipeline, plan, tidy, dialect, statements, problems).write()))
                .filter(compilation -> !problems.hasErrors());
    }

    /** The pipeline's stages before any optimizing, or nothing if {@code problems} holds an error. */
    public static Optional<StageGraph> outline(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        return Planner.outline(pipeline, catalog, capabilitiesOf(dialect), options, problems);
    }

    /** The pipeline as dbt models, or nothing if {@code problems} holds an error. The goal must be models. */
    public static Optional<DbtModels> toDbt(
            Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems) {
        return Planner.plan(pipeline, catalog, capabilitiesOf(dialect), options, problems)
                .map(plan -> new DbtWriter(pipeline, plan, dialect, problems).write())
                .filter(models -> !problems.hasErrors());
    }

    private static Capabilities capabilitiesOf(Dialect dialect) {
        return new Capabilities(
                dialect.name(),
                dialect.limits(),
                dialect.syntax().sharesCtes(),
                dialect.statements().rollback(),
                dialect.tuning(),
                dialect.joins(),
                dialect.looseTypes().isEmpty(),
                call -> spell(dialect, call));
    }

    /** A function that names its target type is refused along with that type. */
    private static Spelling spell(Dialect dialect, Signature call) {
        Spelling function = dialect.function(call);
        boolean namesType =
                function instanceof Spelling.Sql sql && sql.template().contains("{type}");
        return namesType && dialect.castType(call.target()) instanceof Spelling.Refused refused ? refused : function;
    }
}

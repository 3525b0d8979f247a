package dev.pipefold.internal.flow;

import dev.pipefold.internal.dialects.PipelineCompiler;
import dev.pipefold.internal.dialects.script.Compilation;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.TerminalText;
import dev.pipefold.internal.runner.Database;
import dev.pipefold.internal.runner.Preview;
import dev.pipefold.internal.runner.Progress;
import dev.pipefold.internal.runner.RunFailedException;
import dev.pipefold.internal.runner.RunOptions;
import org.jspecify.annotations.Nullable;

/** Reads a port's first rows. If a stage rejects one on the way, the failure says how to see it. */
final class Previewing implements Progress {
    private final Compiling compiling;
    private final Listener listener;
    private @Nullable Step latest;

    Previewing(Compiling compiling, Listener listener) {
        this.compiling = compiling;
        this.listener = listener;
    }

    Preview read(Database database, int limit) {
        Catalog catalog = compiling.catalogOf(database);
        Compilation compilation = compiling.finish(PipelineCompiler::compile, catalog);
        try {
            RunOptions options = new RunOptions(0, this, listener.cancellation());
            return compiling.naming(
                    compilation,
                    PipelineCompiler::compile,
                    database,
                    next -> Preview.read(database, next, limit, options));
        } catch (RunFailedException failure) {
            if (!(latest instanceof Step.Check check)
                    || listener.cancellation().reason().isPresent()) {
                throw failure;
            }
            throw compiling.also(PipelineCompiler::outline, new PlanOptions.Run(), catalog).vertices().stream()
                    .filter(vertex -> vertex.subject().equals(check.subject())
                            && vertex.ports().stream().anyMatch(port -> port.use() == StageGraph.Use.FAILS_RUN))
                    .findFirst()
                    .map(vertex -> new RunFailedException(
                            failure.getMessage() + "\n   To see the rejected rows, preview '"
                                    + TerminalText.visible(vertex.name()) + "." + Ports.ERROR + "'.",
                            failure))
                    .orElse(failure);
        }
    }

    @Override
    public void starting(Step step, int number, int total) {
        latest = step;
    }

    @Override
    public void noticed(String warning) {
        listener.warn(warning);
    }
}

package dev.pipefold.internal.flow;

import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.problem.Problems;
import java.util.Set;

/**
 * Which pipeline to plan, and how.
 *
 * @param recreateAll whether to rebuild every {@code replace} table whose shape has changed, beside those of the {@code recreated} sinks
 */
public record Request(Reader reader, boolean optimize, boolean exactNames, boolean recreateAll, Set<String> recreated) {
    /** Reads the pipeline, and reports what is wrong with it. */
    public interface Reader {
        Pipeline read(Problems problems);
    }

    PlanOptions options(PlanOptions.Goal goal) {
        return new PlanOptions(goal, optimize, exactNames, new PlanOptions.Recreate(recreateAll, recreated), false);
    }
}

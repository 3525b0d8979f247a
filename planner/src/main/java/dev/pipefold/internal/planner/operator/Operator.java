package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.Sink;
import dev.pipefold.internal.planner.lower.Lowering;
import java.util.List;

/** One stage's typed config, which knows the stage's ports and how to compute them. */
public interface Operator {
    /**
     * Checks the config against the inputs, and gives each port its schema and its rows. A stage that rejects no row
     * may leave out the error port; one that reported an error may leave out all.
     */
    void lower(Lowering stage);

    /** What reviews call it. */
    default String displayName() {
        return getClass().getSimpleName();
    }

    /** The sinks that the config itself asks for, beside those of the pipeline file. */
    default List<Sink> impliedSinks(Text stageName) {
        return List.of();
    }
}

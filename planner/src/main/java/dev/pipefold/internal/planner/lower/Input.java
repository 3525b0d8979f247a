package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.config.Text;
import org.jspecify.annotations.Nullable;

/**
 * One of a stage's inputs, under the name that the stage gave for it.
 *
 * @param origin absent for rows that a stage made for itself
 */
public record Input(Text name, Relation rows, @Nullable Origin origin) {
    /**
     * The source or stage that rows come from, and its port.
     *
     * @param rejections about the node's error port, whichever port is read
     */
    public record Origin(String node, String port, Rejections rejections) {}

    public Input(Text name, Relation rows) {
        this(name, rows, null);
    }
}

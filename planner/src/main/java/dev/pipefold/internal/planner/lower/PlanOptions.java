package dev.pipefold.internal.planner.lower;

import java.util.Set;

/**
 * What to plan, and how.
 *
 * @param exactNames whether names are kept exactly, even plain ones in lower case
 * @param recreate which {@code replace} tables are dropped and made again if their shape has changed
 * @param guarded whether every fault gets a check that names its row, and none is left to the engine
 */
public record PlanOptions(Goal goal, boolean optimize, boolean exactNames, Recreate recreate, boolean guarded) {
    public PlanOptions(Goal goal, boolean optimize, boolean exactNames) {
        this(goal, optimize, exactNames, Recreate.NONE, false);
    }

    /** The sinks that were named, or with {@code all} every one. Without a catalog, only a named one's table is dropped. */
    public record Recreate(boolean all, Set<String> sinks) {
        public static final Recreate NONE = new Recreate(false, Set.of());
    }

    /** What the plan is for. */
    public sealed interface Goal {
        /** Whether the runner sends the script, and so can load and write files. */
        default boolean isForRunner() {
            return this instanceof Run || this instanceof Preview || this instanceof Measure;
        }
    }

    /** A script for the engine's own client: a file is taken as a table of its endpoint's name. */
    public record Print() implements Goal {}

    /** A script for the runner: files are loaded into private tables, and written from queries. */
    public record Run() implements Goal {}

    /** Queries that read one another by name, as dbt models do. Files are taken as tables, as in a printed script. */
    public record Models() implements Goal {}

    /** One query for the rows of {@code stage} or {@code stage.port}. */
    public record Select(String port) implements Goal {}

    /** A script for the runner that reads some rows of a stage, a port or a sink, after the checks above it. */
    public record Preview(String port, long limit) implements Goal {}

    /** A script for the runner that counts rows. It writes no sink, and a rejected row does not fail it. */
    public record Measure() implements Goal {}

    public PlanOptions withGoal(Goal other) {
        return new PlanOptions(other, optimize, exactNames, recreate, guarded);
    }

    public PlanOptions withGuards() {
        return new PlanOptions(goal, optimize, exactNames, recreate, true);
    }
}

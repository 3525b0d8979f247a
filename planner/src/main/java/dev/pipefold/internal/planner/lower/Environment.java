package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.facts.Facts;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Workspace;
import java.util.Set;

/** What the lowering of every source, stage and sink shares. */
public record Environment(
        Workspace workspace,
        Capabilities capabilities,
        Catalog catalog,
        PlanOptions options,
        Problems problems,
        Facts facts,
        Raising raising,
        RunState run) {
    public Environment(
            Capabilities capabilities, Catalog catalog, PlanOptions options, Problems problems, Set<Subject> guarded) {
        this(
                new Workspace(),
                capabilities,
                catalog,
                options,
                problems,
                new Facts(catalog),
                new Raising(guarded),
                new RunState());
    }
    /** A name as the pipeline has it. */
    public Name typedName(String text) {
        return new Name(text, options.exactNames());
    }
}

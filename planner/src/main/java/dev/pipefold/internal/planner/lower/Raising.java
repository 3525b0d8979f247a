package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.problem.Subject;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Which stages of one plan raise their faults in place, with no check of their own. */
public final class Raising {
    private final Set<Subject> guarded;
    private final Set<Subject> raising = new HashSet<>();
    private final Set<Subject> exposed = new HashSet<>();

    /** The guarded stages must not. */
    Raising(Set<Subject> guarded) {
        this.guarded = Set.copyOf(guarded);
    }

    boolean isAllowed(Subject stage) {
        return !guarded.contains(stage);
    }

    void add(Subject stage) {
        raising.add(stage);
    }

    public Set<Subject> stages() {
        return Collections.unmodifiableSet(raising);
    }

    /** Notes that a stage could raise for a row that was removed, or miss a fault that must be found. The plan is then no good. */
    public void expose(Subject stage) {
        if (raising.contains(stage)) {
            exposed.add(stage);
        }
    }

    public Set<Subject> exposed() {
        return Collections.unmodifiableSet(exposed);
    }
}

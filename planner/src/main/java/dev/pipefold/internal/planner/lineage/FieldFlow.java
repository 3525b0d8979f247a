package dev.pipefold.internal.planner.lineage;

import dev.pipefold.internal.planner.problem.Subject;
import org.jspecify.annotations.Nullable;

/**
 * One step of lineage: how a field of an input bears on a port of the stage or sink that reads it.
 *
 * @param to has no field if the input decides which rows the port has, and so bears on all of its fields
 */
public record FieldFlow(Place from, Place to, Role role) {
    /** A field of a port, or the port's rows. The subject is as messages name it: {@code stage 'wide'}. */
    public record Place(
            Subject subject, String port, @Nullable String field) {}

    /** What the input field does. */
    public enum Role {
        COPIED(true),
        COMPUTED(true),
        AGGREGATED(true),
        CHOOSES(false),
        FILTERS(false),
        GROUPS(false),
        JOINS(false),
        RANKS(false),
        /** From an input's rows, and not from a field: which rows the port has depends on which the input has. */
        SUPPLIES_ROWS(false);

        private final boolean origin;

        Role(boolean origin) {
            this.origin = origin;
        }

        /** Whether the value comes from it. */
        public boolean isOrigin() {
            return origin;
        }

        /** The role over two steps. The last use that is no origin decides; among origins, the one that changes most. */
        Role then(Role later) {
            if (later == SUPPLIES_ROWS) {
                return this;
            }
            return !later.origin || (origin && later.compareTo(this) > 0) ? later : this;
        }
    }
}

package dev.pipefold.internal.planner.operator.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The different values that a correlated subquery reads of the outer rows. The subquery is computed for all of them
 * at once: its rows carry these columns too, and each of its groups, windows and limits is within one of their values.
 */
record Domain(@Nullable Rows rows) {
    static final Domain NONE = new Domain(null);

    List<List<String>> paths() {
        return rows == null ? List.of() : List.copyOf(rows.fields().keySet());
    }

    /** None, for a query that reads nothing of it. */
    Domain of(Block block) {
        return block.outer().isEmpty() ? NONE : this;
    }

    boolean isIn(Rows other) {
        return other.fields().keySet().containsAll(paths());
    }
}

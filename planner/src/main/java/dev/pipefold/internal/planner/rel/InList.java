package dev.pipefold.internal.planner.rel;

import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.type.ReturnTypes;

/** {@code x IN (a, b)}. Calcite's own IN becomes a SEARCH, which sorts and merges string literals by its own collation. */
final class InList extends SqlSpecialOperator {
    static final InList IN = new InList("IN");
    static final InList NOT_IN = new InList("NOT IN");

    private static final int COMPARISON_PRECEDENCE = 30;

    private InList(String name) {
        super(name, SqlKind.OTHER, COMPARISON_PRECEDENCE, true, ReturnTypes.BOOLEAN_NULLABLE, null, null);
    }
}

package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.Subquery;
import dev.pipefold.internal.planner.schema.Type;
import java.util.EnumSet;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeName;

/** Tells conditions from boolean values, for an engine on which neither can stand for the other. */
final class Conditions {
    private Conditions() {}

    static boolean isCondition(RexNode expression) {
        if (!(expression instanceof RexCall call)
                || call.getType().getSqlTypeName() != SqlTypeName.BOOLEAN
                || call instanceof RexOver) {
            return false;
        }
        if (call.getOperator() instanceof Opaque opaque) {
            return isTest(call) || opaque.signature().function().entry().isCondition();
        }
        return call.getOperator() instanceof Subquery query
                ? query.use() != Subquery.Use.SCALAR
                : !call.isA(EnumSet.of(SqlKind.CASE, SqlKind.COALESCE));
    }

    /** Whether false may stand for all that is not true. */
    static boolean isTwoValued(RexNode condition) {
        return condition instanceof RexCall call
                && (call.isA(EnumSet.of(SqlKind.AND, SqlKind.OR))
                        ? call.getOperands().stream().allMatch(Conditions::isTwoValued)
                        : call.isA(EnumSet.of(SqlKind.IS_NULL, SqlKind.IS_NOT_NULL, SqlKind.IS_NOT_TRUE))
                                || isTest(call));
    }

    /** A test's target is that of the conversion which it guards, and never boolean. */
    private static boolean isTest(RexCall call) {
        return call.getOperator() instanceof Opaque opaque && opaque.signature().target() != Type.Simple.BOOLEAN;
    }
}

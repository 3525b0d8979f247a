package dev.pipefold.internal.planner.facts;

import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.rel.Constants;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/** What conditions have shown of some values' ranges. */
public record Assumptions(Map<RexNode, Range> ranges) {
    public static final Assumptions NONE = new Assumptions(Map.of());

    /** Keeps a long CASE from copying ever more of them for each arm. */
    private static final int MOST = 50;

    /** Adds that a condition is not false, or else that it is not true. A null says nothing against a range. */
    public Assumptions with(RexNode condition, boolean holds) {
        if (!(condition instanceof RexCall call) || ranges.size() >= MOST) {
            return this;
        }
        List<RexNode> operands = call.getOperands();
        if (call.isA(SqlKind.NOT)) {
            return with(operands.get(0), !holds);
        }
        if (call.isA(SqlKind.IS_NOT_TRUE)) {
            return with(operands.get(0), !holds);
        }
        if (call.isA(holds ? SqlKind.AND : SqlKind.OR)) {
            Assumptions all = this;
            for (RexNode term : operands) {
                all = all.with(term, holds);
            }
            return all;
        }
        if (!call.isA(SqlKind.EQUALS) && !call.isA(SqlKind.NOT_EQUALS) && !call.isA(SqlKind.ORDER_COMPARISON)) {
            return this;
        }
        SqlKind kind = holds ? call.getKind() : call.getKind().negateNullSafe();
        return compared(operands.get(0), kind, operands.get(1))
                .compared(operands.get(1), kind.reverse(), operands.get(0));
    }

    private Assumptions compared(RexNode value, SqlKind kind, RexNode constant) {
        BigDecimal bound = Constants.numberOf(constant).orElse(null);
        if (bound == null) {
            return this;
        }
        Range allowed = switch (kind) {
            case EQUALS -> Range.only(bound);
            case LESS_THAN, LESS_THAN_OR_EQUAL -> Range.upTo(bound);
            case GREATER_THAN, GREATER_THAN_OR_EQUAL -> Range.from(bound);
            default -> Range.ANY;
        };
        boolean isStrict = kind == SqlKind.NOT_EQUALS || kind == SqlKind.LESS_THAN || kind == SqlKind.GREATER_THAN;
        Range exact = isStrict && bound.signum() == 0 ? allowed.withoutZero() : allowed;
        Map<RexNode, Range> all = new HashMap<>(ranges);
        all.merge(
                unconverted(value), Types.isFloating(Expressions.typeOf(constant)) ? exact.signs() : exact, Range::and);
        return new Assumptions(all);
    }

    private static RexNode unconverted(RexNode value) {
        return Expressions.isCallOf(
                        value,
                        Conversion.IMPLICIT,
                        Conversion.WIDEN_INTEGER,
                        Conversion.FLOAT_TO_DOUBLE,
                        NumberFunction.POSITIVE_ZERO)
                ? unconverted(((RexCall) value).getOperands().get(0))
                : value;
    }

    Range narrow(RexNode value, Range otherwise) {
        Range shown = ranges.isEmpty() ? null : ranges.get(value);
        return shown == null ? otherwise : otherwise.and(shown);
    }
}

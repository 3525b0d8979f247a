package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.LooseTypes;
import dev.pipefold.internal.planner.function.Sql;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/** Compares decimals that are kept as text with each other, with integers or with numerals, in the shortest way that is exact. */
record LooseDecimals(LooseTypes types, Dialect dialect, Function<RexNode, Sql> value) {
    private static final int DIGITS_IN_A_DOUBLE = 15;
    private static final int DIGITS_IN_A_LONG = 18;

    /** What stands for each operand of a comparison. */
    Function<RexNode, Sql> keyFor(RexCall call) {
        List<RexNode> operands = call.getOperands();
        boolean orders = call.isA(SqlKind.ORDER_COMPARISON);
        boolean oneForm = operands.stream()
                        .allMatch(operand -> !(operand instanceof RexLiteral) && Comparisons.isDecimal(operand))
                && operands.stream().map(LooseDecimals::scaleOf).distinct().count() == 1;
        if (oneForm && !orders) {
            return value;
        }
        if (operands.stream().allMatch(LooseDecimals::isExactAsNumber) || isRangeTest(call)) {
            return operand -> operand instanceof RexLiteral
                    ? value.apply(operand)
                    : Template.fill(types.asNumber(), value.apply(operand));
        }
        Function<RexNode, Sql> text = oneForm ? value : this::shortest;
        return orders ? text.andThen(decimal -> Template.fill(types.decimalOrder(), decimal)) : text;
    }

    private Sql shortest(RexNode number) {
        return number instanceof RexLiteral literal && literal.getValue() instanceof BigDecimal digits
                ? dialect.text(digits.stripTrailingZeros().toPlainString())
                : Template.fill(types.shortestDecimal(), value.apply(number));
    }

    /** A bare decimal has a form of its own. */
    private static int scaleOf(RexNode number) {
        return Expressions.typeOf(number) instanceof Type.Decimal type ? (type.isBare() ? -1 : type.scale()) : 0;
    }

    /** Whether a value becomes an integer, or a double that no other such value becomes. */
    private static boolean isExactAsNumber(RexNode value) {
        if (value instanceof RexLiteral literal) {
            return !(literal.getValue() instanceof BigDecimal number) || number.precision() <= DIGITS_IN_A_DOUBLE;
        }
        return !(Expressions.typeOf(value) instanceof Type.Decimal type)
                || (!type.isBare() && type.precision() <= (type.scale() == 0 ? DIGITS_IN_A_LONG : DIGITS_IN_A_DOUBLE));
    }

    /** Whether a call compares a whole decimal with a numeral that is well within a long. */
    private static boolean isRangeTest(RexCall call) {
        return call.isA(SqlKind.ORDER_COMPARISON)
                && call.getOperands().stream().anyMatch(RexLiteral.class::isInstance)
                && call.getOperands().stream()
                        .allMatch(operand ->
                                operand instanceof RexLiteral ? isExactAsNumber(operand) : scaleOf(operand) == 0);
    }
}

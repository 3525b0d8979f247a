package dev.pipefold.internal.planner.rel;

import java.util.function.UnaryOperator;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * The exact value of a double, as two decimals. Either is null where the double is, or where it outgrew its digits.
 *
 * @param divisor absent for one
 * @param isDecimal whether a decimal, a division or an average went into it. Otherwise the double was asked for, and counts
 * @param mayBeLost whether a part can be null where the double has a value or a fault
 */
public record Fraction(RexNode dividend, @Nullable RexNode divisor, boolean isDecimal, boolean mayBeLost) {
    public Fraction(RexNode value, boolean isDecimal) {
        this(value, null, isDecimal, false);
    }

    public Fraction map(UnaryOperator<RexNode> change) {
        return new Fraction(
                change.apply(dividend), divisor == null ? null : change.apply(divisor), isDecimal, mayBeLost);
    }
}

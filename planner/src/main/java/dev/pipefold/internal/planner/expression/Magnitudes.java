package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;

/**
 * Bounds the doubles that come from integers, decimals and literals. Arithmetic on those cannot leave a double's range, so
 * plain SQL will do for it. A bound of n says that a value is zero, or between 10^-n and 10^n in size.
 */
final class Magnitudes {
    private static final int GREATEST_SAFE = 250;
    /** A difference can be this many digits smaller than its operands. */
    private static final int DOUBLE_DIGITS = 17;

    private final Map<RexNode, Integer> bounds = new HashMap<>();

    /** Whether the result is sure to be in range, and its operands finite. */
    boolean isSafe(NumberFunction function, Term left, Term right) {
        return boundOf(function, left, right) <= GREATEST_SAFE;
    }

    Term remember(Term result, NumberFunction function, Term left, Term right) {
        bounds.put(result.value(), boundOf(function, left, right));
        return result;
    }

    private int boundOf(NumberFunction function, Term left, Term right) {
        return function == NumberFunction.MULTIPLY || function == NumberFunction.DIVIDE
                ? boundOf(left) + boundOf(right)
                : Math.max(boundOf(left), boundOf(right)) + DOUBLE_DIGITS;
    }

    private int boundOf(Term term) {
        Optional<BigDecimal> literal = term.number();
        if (literal.isPresent()) {
            return Math.abs(literal.get().precision() - literal.get().scale()) + 1;
        }
        boolean isExact = term.isNumber() && !term.isFloating() && !term.type().equals(Type.Decimal.BARE);
        return isExact ? Coercion.digits(term).precision() : bounds.getOrDefault(term.value(), GREATEST_SAFE + 1);
    }
}

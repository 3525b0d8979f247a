package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;

/** Builds roots, powers and logarithms. Engines differ outside a function's domain, so none is given such a value. */
record Mathematics(Context context) {
    Term call(NumberFunction function, List<Term> terms) {
        Formulas formulas = new Formulas(context);
        if (function == NumberFunction.TRUNC || function == NumberFunction.SIGN) {
            return formulas.of(
                    function == NumberFunction.TRUNC
                            ? "CASE WHEN a < 0 THEN CEIL(a) ELSE FLOOR(a) END"
                            : "CASE WHEN a > 0 THEN 1 WHEN a < 0 THEN -1 WHEN a = 0 THEN 0 END",
                    terms.get(0));
        }
        Term[] operands = terms.stream()
                .map(term -> context.brief(new Coercion(context).to(term, Type.Simple.DOUBLE)))
                .toArray(Term[]::new);
        Term first = operands[0];
        boolean isSafe = switch (function) {
            case EXP -> true;
            case POWER ->
                operands[1]
                                .number()
                                .filter(power -> power.signum() >= 0
                                        && power.stripTrailingZeros().scale() <= 0)
                                .isPresent()
                        || isAbove(first, false);
            default -> isAbove(first, function == NumberFunction.SQRT);
        };
        if (!isSafe) {
            String domain = function == NumberFunction.SQRT
                    ? "a >= 0"
                    : function == NumberFunction.POWER
                            ? "a > 0 OR (a = 0 AND b >= 0) OR (a < 0 AND b = FLOOR(b))"
                            : "a > 0";
            operands[0] = context.faults.guarded(
                    formulas.of("CASE WHEN " + domain + " THEN a END", operands).value(), "is not defined", operands);
        }
        return context.call(function, Type.Simple.DOUBLE, operands);
    }

    private boolean isAbove(Term number, boolean orZero) {
        return context.faults.chance(
                        range -> range.apply(number.value()).least().signum() < 0
                                || (!orZero && range.apply(number.value()).holds(0)))
                == Faults.Chance.NONE;
    }
}

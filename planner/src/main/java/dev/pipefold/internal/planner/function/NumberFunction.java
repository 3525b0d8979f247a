package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Entry.internal;
import static dev.pipefold.internal.planner.function.Entry.operator;
import static dev.pipefold.internal.planner.function.Parameter.NUMBER;

import dev.pipefold.internal.planner.schema.Type;

/**
 * The functions of numbers. The spelling of arithmetic sees operands of the target type, which is an int, a long or a double, or
 * for a decimal target decimals of any stated precision. It gives null for a result that the target cannot hold, for a divisor of
 * zero, and where an operand or the result is NaN or infinite. A double that underflows is zero.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum NumberFunction implements Routine {
    ADD(internal()),
    SUBTRACT(internal()),
    MULTIPLY(internal()),
    /** Of ints or longs, rounded toward zero; or of doubles. */
    DIVIDE(internal()),
    REMAINDER(function("MOD(a, b); a % b")
            .takes(NUMBER, NUMBER)
            .spelled("MOD({0}, NULLIF({1}, 0))")
            .doc("Of ints or longs, with the sign of the first")),
    NEGATE(operator("-x").doc("The least int or long is a fault")),
    /** The sign in {@code +x}, which only demands a number. */
    KEEP_SIGN(internal()),
    ABS(function("ABS(x)").takes(NUMBER).doc("The least int or long is a fault")),
    FLOOR(function("FLOOR(x)")
            .takes(NUMBER)
            .spelled(call -> call.target() instanceof Type.Decimal ? "CAST(FLOOR({0}) AS {type})" : "FLOOR({0})")
            .doc("Keeps the kind of number. NaN and the infinities stay as they are")),
    CEIL(function("CEIL(x)", "CEILING").takes(NUMBER).doc("Likewise")),
    ROUND(
            function("ROUND(x[, digits])")
                    .takes(NUMBER)
                    .mayTake(Parameter.COUNT)
                    .doc(
                            "Halves go away from zero. `digits` is a literal of 0 or more. A double is multiplied by 10^digits, rounded and divided again, with at most 15 digits")),

    /** A decimal at the target's smaller scale, with halves away from zero. The target has room for a carry. */
    ROUND_DECIMAL(
            internal().spelled(call -> "CAST(ROUND({0}, " + ((Type.Decimal) call.target()).scale() + ") AS {type})")),
    /**
     * Of two decimals without a fraction, rounded toward zero. Null for a divisor of zero, or if the engine lacks the digits. This
     * division leaves nothing over, so it does not matter where the engine rounds.
     */
    WHOLE_QUOTIENT(internal("CAST(({0} - MOD({0}, NULLIF({1}, 0))) / NULLIF({1}, 0) AS {type})")),
    /** A float or a double in its own type, with -0.0 as 0.0, so that grouping has one answer. */
    POSITIVE_ZERO(internal("{0} + CAST(0 AS {type})").keepsType()),
    /** A double minus its {@link WindowFunction#CENTER}. */
    DEVIATION(internal("{0} - {1}")),
    /** As {@link #DEVIATION}, from the whole number below the center, so that whole numbers stay whole. */
    WHOLE_DEVIATION(internal("@DEVIATION({0}, FLOOR({1}))"));

    private final Entry entry;

    NumberFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }
}

package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Entry.internal;
import static dev.pipefold.internal.planner.function.Entry.operator;
import static dev.pipefold.internal.planner.function.Parameter.NUMBER;

import dev.pipefold.internal.planner.schema.Type;
import java.util.Optional;

/**
 * The functions of numbers. The spelling of arithmetic sees operands of the target type, or for a decimal target decimals of
 * any stated precision. It comes in two forms. {@link #ADD} to {@link #REMAINDER} take ints, longs and decimals, and give null
 * at a fault. {@link #PLUS} to {@link #MODULO} are the engine's own operators, which take doubles too, and may do anything at a
 * fault. An engine refuses one of those where it is not exact.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum NumberFunction implements Routine {
    ADD(internal()),
    SUBTRACT(internal()),
    MULTIPLY(internal()),
    /** Of ints or longs, rounded toward zero. */
    DIVIDE(internal()),
    REMAINDER(function("MOD(a, b); a % b")
            .takes(NUMBER, NUMBER)
            .spelled("MOD({0}, NULLIF({1}, 0))")
            .doc("Of ints or longs, with the sign of the first")),
    PLUS(internal().spelled(call -> "{0} + {1}")),
    MINUS(internal()
            .spelled(call -> call.target() != Type.Simple.DOUBLE
                            && call.constant(0)
                                    .filter(zero -> zero.matches("[0.]+"))
                                    .isPresent()
                    ? "-{1}"
                    : "{0} - {1}")),
    TIMES(internal().spelled(call -> "{0} * {1}")),
    /** It sees decimals only if they are whole, and the engine has {@link #NONZERO} for them. */
    QUOTIENT(internal()
            .spelled(call -> call.target() instanceof Type.Decimal
                    ? "CAST(({0} - MOD({0}, {1})) / {1} AS {type})"
                    : "{0} / {1}")),
    MODULO(internal().spelled(call -> "MOD({0}, {1})")),
    /** The result of one of the engine's own operators, in a form that fails the statement if the target cannot hold it. */
    IN_RANGE(internal()),
    /** Whether the target cannot hold such a result, on an engine that computes in a wider type. */
    OUT_OF_RANGE(internal()),
    /** A divisor, on an engine whose own operators fail the statement if it is zero. */
    NONZERO(internal().keepsType()),
    NEGATE(operator("-x").doc("The least int or long is a fault")),
    /** The sign in {@code +x}, which only demands a number. */
    KEEP_SIGN(internal()),
    /** It is spelled as one of the engine's own operators. */
    ABS(function("ABS(x)").takes(NUMBER).spelled(call -> "ABS({0})").doc("The least int or long is a fault")),
    FLOOR(function("FLOOR(x)")
            .takes(NUMBER)
            .spelled(call -> call.target() instanceof Type.Decimal ? "CAST(FLOOR({0}) AS {type})" : "FLOOR({0})")
            .doc("Keeps the kind of number. NaN and the infinities stay as they are")),
    CEIL(function("CEIL(x)", "CEILING").takes(NUMBER).doc("Likewise")),
    /** Its spelling, which an engine may refuse, sees a double and no digits. */
    ROUND(
            function("ROUND(x[, digits])")
                    .takes(NUMBER)
                    .mayTake(Parameter.COUNT)
                    .doc(
                            "Halves go away from zero. `digits` is a literal of 0 or more. A double is multiplied by 10^digits, rounded and divided again, with at most 15 digits")),

    TRUNC(function("TRUNC(x)", "TRUNCATE").takes(NUMBER).doc("Rounds toward zero")),
    SIGN(function("SIGN(x)").takes(NUMBER).doc("An int: -1, 0 or 1")),
    /** This and the next four see doubles for which they are defined. */
    SQRT(function("SQRT(x)").takes(NUMBER).spelled("SQRT({0})").doc("A double. A negative number is a fault")),
    POWER(
            function("POWER(x, y)", "POW")
                    .takes(NUMBER, NUMBER)
                    .spelled("POWER({0}, {1})")
                    .doc(
                            "A double, whose last digit may differ between engines. A root of a negative number, or a negative power of zero, is a fault")),
    EXP(function("EXP(x)").takes(NUMBER).spelled("EXP({0})").doc("Likewise a double")),
    LN(function("LN(x)").takes(NUMBER).spelled("LN({0})").doc("Likewise. A number that is not above zero is a fault")),
    LOG10(function("LOG10(x)").takes(NUMBER).spelled("LOG10({0})").doc("As `LN`")),

    /** A decimal at the target's smaller scale, with halves away from zero. The target has room for a carry. */
    ROUND_DECIMAL(
            internal().spelled(call -> "CAST(ROUND({0}, " + ((Type.Decimal) call.target()).scale() + ") AS {type})")),
    /**
     * Of two decimals without a fraction, rounded toward zero. Null for a divisor of zero, or if the engine lacks the digits. This
     * division leaves nothing over, so it does not matter where the engine rounds.
     */
    WHOLE_QUOTIENT(internal("CAST(({0} - MOD({0}, NULLIF({1}, 0))) / NULLIF({1}, 0) AS {type})")),
    /** The whole part of the quotient of two decimals of any scale, whatever its size. It fails for a divisor of zero. */
    TRUNCATED_QUOTIENT(internal()),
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

    /** The form that gives null at a fault, of one of the engine's own operators. */
    public Optional<NumberFunction> tolerant() {
        return Optional.ofNullable(
                switch (this) {
                    case PLUS -> ADD;
                    case MINUS, ABS -> SUBTRACT;
                    case TIMES -> MULTIPLY;
                    case QUOTIENT -> DIVIDE;
                    case MODULO -> REMAINDER;
                    default -> null;
                });
    }

    /** The engine's own operator for one that gives null at a fault. */
    public NumberFunction plain() {
        return switch (this) {
            case ADD -> PLUS;
            case SUBTRACT -> MINUS;
            case MULTIPLY -> TIMES;
            case DIVIDE -> QUOTIENT;
            case REMAINDER -> MODULO;
            default -> this;
        };
    }
}

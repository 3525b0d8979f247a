package dev.pipefold.internal.dialects.engine.common;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.function.Supplier;

/**
 * Templates for arithmetic that gives null where an engine would raise an error. An engine may compute constants ahead of
 * the CASE around them, so each test here guards an operand or a cast's input, and never the operation that can fail.
 */
public final class Arithmetic {

    private Arithmetic() {}

    public static String operator(NumberFunction function) {
        return switch (function) {
            case ADD -> "+";
            case SUBTRACT -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            default -> throw new IllegalArgumentException(function + " has no operator");
        };
    }

    /** The bare operation. */
    public static String plain(NumberFunction function) {
        return "{0} " + operator(function) + " {1}";
    }

    /** The operation, in a type that holds every result. */
    public static String widened(NumberFunction function, String wideType) {
        return "CAST({0} AS " + wideType + ") " + operator(function) + " {1}";
    }

    /** A whole number of a wider type as an int or a long, or null. */
    public static String narrowed(String number, Type.Scalar target) {
        return "CAST(CASE WHEN %1$s %2$s\n  THEN %1$s END AS {type})".formatted(number, Numbers.inRange(target));
    }

    /** The divisor of ints or longs, or null if it is zero or the quotient would overflow. */
    public static String divisor(Type.Scalar target) {
        long least = target == Type.Simple.INT ? Integer.MIN_VALUE : Long.MIN_VALUE;
        return "CASE WHEN {0} > " + least + " OR {1} <> -1 THEN NULLIF({1}, 0) END";
    }

    /** An {@link NumberFunction#OUT_OF_RANGE} of an int or a long, on an engine that computes them in a wider type. */
    public static Spelling outOfRange(Signature call) {
        return sql("{0} NOT " + Numbers.inRange(call.target()));
    }

    /** Whether a divisor is a literal that the least int or long can be divided by. */
    public static boolean hasSafeDivisor(Signature call) {
        return call.constant(1).filter(divisor -> !divisor.equals("-1")).isPresent();
    }

    /** The type that holds every sum, difference or product of a call's decimals. */
    public static Type.Decimal exactType(NumberFunction function, Signature call) {
        Type.Decimal left = (Type.Decimal) call.source();
        Type.Decimal right = (Type.Decimal) call.operands().get(1);
        if (function == NumberFunction.MULTIPLY) {
            return new Type.Decimal(left.precision() + right.precision(), left.scale() + right.scale());
        }
        int scale = Math.max(left.scale(), right.scale());
        return new Type.Decimal(Math.max(wholeDigits(left), wholeDigits(right)) + 1 + scale, scale);
    }

    public static int wholeDigits(Type.Scalar decimal) {
        return ((Type.Decimal) decimal).precision() - scale(decimal);
    }

    public static int scale(Type.Scalar decimal) {
        return ((Type.Decimal) decimal).scale();
    }

    public static boolean mayOverflow(NumberFunction function, Signature call) {
        return wholeDigits(exactType(function, call)) > wholeDigits(call.target());
    }

    /** A template for a call on decimals, unless the target would round the result. */
    public static Spelling ifExact(NumberFunction function, Signature call, Supplier<String> template) {
        return scale(call.target()) < exactType(function, call).scale()
                ? Spelling.refused("the result has more digits after the point than " + call.target() + " holds")
                : sql(template.get());
    }

    /** A call on decimals, given the template of its exact result. */
    public static Spelling ofDecimals(NumberFunction function, Signature call, String exact) {
        return ifExact(
                function,
                call,
                () -> mayOverflow(function, call)
                        ? "CAST(CASE WHEN ABS(%1$s) < 1%2$s\n  THEN %1$s END AS {type})"
                                .formatted(exact, "0".repeat(wholeDigits(call.target())))
                        : "CAST(" + exact + " AS {type})");
    }
}

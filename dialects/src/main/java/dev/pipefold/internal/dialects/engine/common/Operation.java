package dev.pipefold.internal.dialects.engine.common;

import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;

/** Parts of templates that engines with wide integers, or with functions that catch an overflow, have in common. */
public final class Operation {
    /** For an engine on which the least number modulo -1 overflows. */
    public static final String REMAINDER = "{0} % CASE WHEN {1} = -1 THEN 1 WHEN {1} <> 0 THEN {1} END";

    private static final int LONGEST_LINE = 70;

    private Operation() {}

    public static String infix(NumberFunction function, String left, String right) {
        return left + " " + Arithmetic.operator(function) + " " + right;
    }

    /** A value if it passes a test, in which {@code <x>} stands for it, and otherwise null. */
    public static String onlyIf(String value, String test) {
        String when = "CASE WHEN " + Template.compose(test, "x", value);
        return when
                + (when.length() + value.length() > LONGEST_LINE
                        ? "\n  THEN " + value + "\nEND"
                        : " THEN " + value + " END");
    }

    /** The bare operation, or null if the target, an int or a long, cannot hold its result. */
    public static String ifInRange(NumberFunction function, Signature call) {
        return onlyIf(Arithmetic.plain(function), "<x> " + Numbers.inRange(call.target()));
    }

    /** A quotient of ints or longs that was computed in a wider type. */
    public static String quotientInRange(String quotient, Signature call) {
        return "NULLIF(" + quotient + (call.target() == Type.Simple.INT ? ", 2147483648)" : ", 9223372036854775808)");
    }

    /** An operation on ints or longs, in a type that holds every result. */
    public static String widened(NumberFunction function, Signature call) {
        return Arithmetic.widened(function, call.target() == Type.Simple.INT ? "BIGINT" : "DECIMAL(38, 0)");
    }

    /** A time's text from a file, always with six digits after the seconds, and without a zone. */
    public static String withMicroseconds(Type.Scalar type) {
        String local = type == Type.Simple.TIMESTAMP ? "RTRIM({0}, 'Z')" : "{0}";
        return "SUBSTR(" + local + " || '.000000', 1, " + (type == Type.Simple.TIME ? 15 : 26) + ")";
    }
}

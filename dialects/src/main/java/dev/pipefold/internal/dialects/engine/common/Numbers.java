package dev.pipefold.internal.dialects.engine.common;

import dev.pipefold.internal.planner.schema.Type;

/** Patterns, ranges and templates for numbers that read the same on most engines. No pattern holds a backslash or an anchor. */
public final class Numbers {
    /** What converts to a float or a double, if it is in range. */
    public static final String FLOATING = " *([+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?|NaN|-?Infinity) *";

    private Numbers() {}

    /** The most digits that an int or a long has. */
    public static int digits(Type.Scalar target) {
        return target == Type.Simple.INT ? 10 : 19;
    }

    /** Follows a number, to test that an int or a long holds it. */
    public static String inRange(Type.Scalar target) {
        return target == Type.Simple.INT
                ? "BETWEEN " + Integer.MIN_VALUE + " AND " + Integer.MAX_VALUE
                : "BETWEEN " + Long.MIN_VALUE + " AND " + Long.MAX_VALUE;
    }

    /** What converts to a decimal, if that holds it. */
    public static final String DECIMAL = "[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?0*[0-9]{1,3})?";

    /** Whether a decimal type holds a number, on an engine whose TRUNC is exact and whose literals have any length. */
    public static String fitsDecimal(String number, Type.Scalar target) {
        return fitsDecimal(number, target, "TRUNC");
    }

    public static String fitsDecimal(String number, Type.Scalar target, String cut) {
        Type.Decimal decimal = (Type.Decimal) target;
        return "ABS(%1$s) < 1%2$s AND %1$s = %4$s(%1$s, %3$s)"
                .formatted(number, "0".repeat(decimal.precision() - decimal.scale()), decimal.scale(), cut);
    }

    /** Casts text that passes a test to a decimal that holds it, by way of an engine's type for numbers of any size. */
    public static String toDecimal(String isNumber, String anySize, Type.Scalar target) {
        String number = "CAST({0} AS " + anySize + ")";
        return target.equals(Type.Decimal.BARE)
                ? "CASE WHEN %s THEN %s END".formatted(isNumber, number)
                : """
                CASE WHEN %s THEN
                  CASE WHEN %s
                    THEN CAST(%s AS {type})
                  END
                END""".formatted(isNumber, fitsDecimal(number, target), number);
    }
}

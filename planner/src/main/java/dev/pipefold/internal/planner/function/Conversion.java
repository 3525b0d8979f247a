package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.internal;

import dev.pipefold.internal.planner.schema.Type;

/**
 * The steps from one type to another. One that can reject comes as a pair. The test ({@code STRING_IS_INTEGER}) never raises an
 * error, and may be false for null. The conversion ({@code STRING_TO_INTEGER}) only sees values that passed, inside
 * {@code CASE WHEN test THEN ... END}.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum Conversion implements Routine {
    /** The engine's plain cast. It may round, cut or raise an error, so plans test the value first. */
    CAST(cast()),
    /** The cast of an int, a long or a decimal to another that loses no fraction. It fails the statement if the value is too large. */
    CAST_OR_FAIL(internal()),
    /** A literal int or long, in a form that gives a column its type. */
    TYPED_DIGITS(internal().spelled(call -> call.target() == Type.Simple.INT ? "{0}" : "@CAST({0})")),
    /** An int or a long beside an operand of the target type, which the engine widens by itself. */
    IMPLICIT(internal("{0}")),
    /** Whether the {@link #CAST} of a string to a type of the engine's own would cut or round it. It may raise the cast's error. */
    CHANGED_BY_CAST(internal().refused("the type keeps whatever it takes")),
    /** An int to long, float or double; or a long to float or double. Rounds once, to nearest. */
    WIDEN_INTEGER(cast()),
    /** Exact: 8.88 becomes 8.880000114440918. */
    FLOAT_TO_DOUBLE(cast()),
    /** Whether {@code Math.round} of a float or a double fits the target, an int or a long. False for NaN. */
    ROUNDS_IN_RANGE(internal().spelled(call -> roundsInRange(call, "2"))),
    /** {@code Math.round}. The obvious FLOOR(x + 0.5) rounds twice, and takes 0.49999999999999994 to 1. */
    ROUND_TO_INTEGER(internal("CAST(FLOOR({0} + {0}) - FLOOR({0}) AS {type})")),
    BOOLEAN_TO_BYTES(internal("CASE {0} WHEN TRUE THEN X'FF' WHEN FALSE THEN X'00' END")),
    INT_TO_BYTES(internal()),
    LONG_TO_BYTES(internal()),
    FLOAT_TO_BYTES(internal().refused("it has no function for the bits of a number. A conversion to string works")),
    DOUBLE_TO_BYTES(internal().refused("it has no function for the bits of a number. A conversion to string works")),
    STRING_TO_BYTES(cast().gives(Type.Simple.BYTES)),
    /** The digits of an int or a long. */
    INTEGER_TO_STRING(cast().gives(Type.Simple.STRING)),
    /** As {@code Float.toString} of JDK 19. */
    FLOAT_TO_STRING(internal()),
    /** As {@code Double.toString} of JDK 19. */
    DOUBLE_TO_STRING(internal()),
    /** The engine's own text for a native value. */
    NATIVE_TO_STRING(cast().gives(Type.Simple.STRING)),
    BYTES_ARE_UTF8(internal()),
    BYTES_TO_STRING(cast().gives(Type.Simple.STRING)),
    /** Bytes as hexadecimal digits in lower case. */
    BYTES_TO_HEX(internal("LOWER(HEX({0}))").gives(Type.Simple.STRING)),
    /** Whether a string is an optional sign and ASCII digits, within the range of the target, an int or a long. */
    STRING_IS_INTEGER(internal()),
    STRING_TO_INTEGER(cast()),
    /** Whether a string is a number that the target, a float or a double, is large enough for. One too small is zero. */
    STRING_IS_FLOATING(internal()),
    STRING_TO_FLOATING(cast()),
    /**
     * Whether a string is ISO 8601 text for the target: {@code 2024-01-31}, {@code 13:45[:00[.123456]]}, or both with {@code T} or a
     * space between. A timestamp, and nothing else, ends in {@code Z} or {@code +01[:00[:00]]}, of less than 16 hours. Letter case is
     * free, and up to three zeros may follow the microseconds. The day exists, in the years 0001 to 9999, and a timestamp is in
     * those years in UTC too.
     */
    STRING_IS_TEMPORAL(internal()),
    STRING_TO_TEMPORAL(internal()),
    /** Whether a date, time, timestamp or datetime is in the years 0001 to 9999 (in UTC), before 24:00, and in whole microseconds. */
    TEMPORAL_HAS_TEXT(internal()),
    /** ISO 8601 with {@code T} and seconds, and six more digits unless all are zero. A timestamp is in UTC, with {@code Z}. */
    TEMPORAL_TO_STRING(internal().gives(Type.Simple.STRING)),
    /** Whether the target, a decimal with a precision, holds an int, a long or a decimal exactly. {@link #CAST} converts it. */
    FITS_DECIMAL(internal()),
    /**
     * The decimal for at most 1,000 characters of a sign, ASCII digits, a point and an exponent below 1000. Null for other text, and
     * where the target does not hold the number exactly. It needs no test, and never raises an error.
     */
    STRING_TO_DECIMAL(internal()),
    /** Plain digits at the type's scale, with at least one before the point. */
    DECIMAL_TO_STRING(internal("CAST(CAST({0} AS {source}) AS {type})").gives(Type.Simple.STRING)),
    /** A decimal with at most 308 digits, rounded once, to nearest. Most direct casts divide two doubles, and so round twice. */
    DECIMAL_TO_DOUBLE(internal("CAST(CAST({0} AS {string}) AS {type})").gives(Type.Simple.DOUBLE)),
    /** The bytes for a string in base64 with its padding, or null for any other string. */
    BASE64_TO_BYTES(
            internal().refused("it cannot read base64, which is how text holds bytes. The encoding 'columns' works"));

    private final Entry entry;

    Conversion(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }

    private static Entry cast() {
        return internal("CAST({0} AS {type})");
    }

    /** Only a double near the ends of int has a fraction. A power of {@code two} keeps the other bounds binary, and so exact. */
    public static String roundsInRange(Signature call, String two) {
        if (call.source() == Type.Simple.DOUBLE && call.target() == Type.Simple.INT) {
            return "{0} >= -2147483648.5 AND {0} < 2147483647.5";
        }
        return "{0} >= -%1$s AND {0} < %1$s"
                .formatted("POWER(" + two + (call.target() == Type.Simple.INT ? ", 31)" : ", 63)"));
    }
}

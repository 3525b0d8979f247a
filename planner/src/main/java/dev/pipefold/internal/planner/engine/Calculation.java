package dev.pipefold.internal.planner.engine;

/**
 * The functions behind users' expressions. Each gives null if any operand is null, and raises no error unless it says so.
 * Strings are compared exactly, whatever their collation, and are counted in code points.
 *
 * <p>Arithmetic takes operands of the target type, which is an int, a long or a double; for a decimal target it takes
 * decimals of any stated precision. It gives null for a result that the target cannot hold, for a divisor of zero, and
 * where an operand or the result is NaN or infinite. A double that underflows is zero.
 */
public enum Calculation implements Routine {
    /** A double, a decimal, a date, a time, a timestamp or a datetime, from a string literal that holds its text in a file. */
    LITERAL,

    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Of ints or longs, rounded toward zero; or of doubles. */
    DIVIDE,
    /** Of two decimals without a fraction, rounded toward zero. Null for a divisor of zero, or if the engine lacks the digits. */
    WHOLE_QUOTIENT,

    /** Of ints or longs, with the sign of the first. Null only for a divisor of zero. */
    REMAINDER,

    /** The greatest whole number that is not above a double or a decimal. NaN and the infinities stay as they are. */
    FLOOR,
    /** A decimal at the target's smaller scale, with halves away from zero. The target has room for a carry. */
    ROUND_DECIMAL,

    /**
     * As {@code toUpperCase(Locale.ROOT)}. Where the engine cannot map a letter so, it fails as {@link Fn#FAIL} does, with
     * a message that starts with the second operand, a literal.
     */
    UPPER,
    /** As {@link #UPPER}, to lower case. A capital sigma becomes U+03C3 even at the end of a word. */
    LOWER,
    /** As an int. */
    CHARACTERS,
    /** From a position, an int of 1 or more, to the end; with a third operand, an int of 0 or more, at most that many. */
    SUBSTRING,
    /** Where the second string first starts in the first, as an int from 1. It is 0 if nowhere, and 1 for the empty string. */
    POSITION,
    /** Without any leading characters that are in the second operand, a literal that is not empty. */
    TRIM_START,
    TRIM_END,
    TRIM_BOTH,
    /** With the third string for each occurrence of the second, which is not empty, from the left. */
    REPLACE,
    /**
     * Whether a whole string matches a pattern; a wildcard matches a line break too. Three literals say the same: LIKE's
     * pattern with {@code !} as its escape, GLOB's, and a regular expression without anchors that has only {@code .},
     * {@code .*} and characters, with a backslash before each that is special.
     */
    LIKE,

    /** This and the other parts are ints, of a date, a time, a datetime, or a timestamp in UTC. */
    YEAR,
    MONTH,
    DAY,
    DAY_OF_YEAR,
    HOUR,
    MINUTE,
    /** Without its fraction. */
    SECOND,
    /** The day of a datetime, or of a timestamp in UTC. */
    DATE_OF,
    /** A date and an int. Null outside the years 0001 to 9999. */
    PLUS_DAYS,
    /** A datetime or a timestamp, and a long. Null outside the years 0001 to 9999. */
    PLUS_SECONDS,
    /** The first date minus the second, as an int. */
    DAYS_BETWEEN
}

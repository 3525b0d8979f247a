package dev.pipefold.internal.planner.engine;

/**
 * The functions that plans call and each dialect spells. Calcite sees them as opaque, so it cannot simplify a
 * conversion away. Unless stated otherwise each takes one operand, and gives null for null.
 *
 * <p>A conversion that can reject comes as a pair. The test ({@code STRING_IS_INT}) is a predicate that never raises an
 * error, and may be false for null. The conversion ({@code STRING_TO_INT}) only sees values that passed, inside {@code CASE WHEN test THEN ... END}.
 */
public enum Fn implements Routine {
    /** A null of the result type. No operands. */
    TYPED_NULL,
    /** The value, in a type that an outer join pads with null, and not with a default such as 0. */
    NULLABLE,
    /** Two or more strings joined; none of them is null. */
    CONCAT,
    /** The engine's plain cast to the target type. It may round, cut or raise an error, so plans test the value first. */
    CAST,
    /**
     * Whether the {@link #CAST} of a string to the target, a type of the engine's own, would cut or round it. It may raise
     * the cast's error. It is refused for a type that keeps whatever it takes.
     */
    CHANGED_BY_CAST,

    /** A string's characters, counted as a column's declared length counts them, or the number of bytes; as a long. */
    LENGTH,
    /** The first 200 characters of a string, so that an error message stays within an engine's limit. */
    EXCERPT,
    /** Bytes as hexadecimal digits, for error messages. */
    BYTES_TO_HEX,
    /**
     * Fails the statement with the operand, a string, as its message. Its type is int. It must not fail until a row
     * reaches it, even if the operand is a constant.
     */
    FAIL,

    /** A stand-in for a string that compares exactly and orders by code point, whatever the collation. */
    EXACT_STRING,
    /** The same string, in a collation that clashes with no other string's that has passed through here. */
    UNCOLLATED,
    /** What a string literal becomes to be compared with an {@link #EXACT_STRING}. */
    EXACT_LITERAL,
    /** The string that an {@link #EXACT_STRING} stands for. */
    FROM_EXACT_STRING,
    /** A float or a double in its own type, with -0.0 as 0.0, so that grouping has one answer. */
    POSITIVE_ZERO,
    /** An aggregate: the greatest of some booleans, bytes (unsigned) or native values, which MAX may not take. */
    GREATEST,

    /** For {@link Tuning#widePivot}. What stands for a name, if it is one of the further operands, all literals; else null. */
    PIVOT_SLOT,
    /** An aggregate of a slot, perhaps null, and a value that orders as it should: one key's cells. */
    PIVOT_COLLECT,
    /** Cells, made ready for look-ups. */
    PIVOT_INDEX,
    /** The greatest value that cells hold for any of some names. Each name is two operands: its position from 0, and itself. */
    PIVOT_LOOKUP,

    /** As {@link #PIVOT_COLLECT}, for values that should agree. It keeps the pairs that have a slot, in any order. */
    PIVOT_PAIRS,

    /** The name of a slot that pairs give two values, or null. The further operands are the names. */
    PIVOT_CONFLICT,

    /** Pairs without a conflict, made ready for look-ups. */
    PIVOT_CELLS,

    /** An int to long, float or double; or a long to float or double. Rounds once, to nearest. */
    WIDEN_INTEGER,
    /** Exact: 8.88 becomes 8.880000114440918. */
    FLOAT_TO_DOUBLE,
    /** Whether {@code Math.round} of a float or a double fits the test's target, an int or a long. False for NaN. */
    ROUNDS_IN_RANGE,
    /** {@code Math.round} of a float or a double, to an int or a long. */
    ROUND,

    BOOLEAN_TO_BYTES,
    INT_TO_BYTES,
    LONG_TO_BYTES,
    FLOAT_TO_BYTES,
    DOUBLE_TO_BYTES,
    STRING_TO_BYTES,

    /** The digits of an int or a long. */
    INTEGER_TO_STRING,
    /** As {@code Float.toString} of JDK 19. */
    FLOAT_TO_STRING,
    /** As {@code Double.toString} of JDK 19. */
    DOUBLE_TO_STRING,
    /** The engine's own text for a native value. */
    NATIVE_TO_STRING,
    BYTES_ARE_UTF8,
    BYTES_TO_STRING,

    /** Whether a string is an optional sign and ASCII digits, within the range of the target, an int or a long. */
    STRING_IS_INTEGER,
    STRING_TO_INTEGER,
    /** Whether a string is a number that the target, a float or a double, is large enough for. One too small is zero. */
    STRING_IS_FLOATING,
    STRING_TO_FLOATING,
    /** A string with A to Z in lower case. No other character may become one of a to z, whatever the locale. */
    ASCII_LOWER,

    /**
     * Whether a string is ISO 8601 text for the target: {@code 2024-01-31}, {@code 13:45[:00[.123456]]}, or both with
     * {@code T} or a space between. A timestamp, and nothing else, ends in {@code Z} or {@code +01[:00[:00]]}, of less
     * than 16 hours. Letter case is free, and up to three zeros may follow the microseconds. The day exists, in the
     * years 0001 to 9999, and a timestamp is in those years in UTC too.
     */
    STRING_IS_TEMPORAL,
    STRING_TO_TEMPORAL,
    /** Whether a date, time, timestamp or datetime is in the years 0001 to 9999 (in UTC), before 24:00, and in whole microseconds. */
    TEMPORAL_HAS_TEXT,
    /** ISO 8601 with {@code T} and seconds, and six more digits unless all are zero. A timestamp is in UTC, with {@code Z}. */
    TEMPORAL_TO_STRING,

    /** Whether the target, a decimal with a precision, holds an int, a long or a decimal exactly. {@link #CAST} converts it. */
    FITS_DECIMAL,
    /**
     * The decimal for at most 1,000 characters of a sign, ASCII digits, a point and an exponent below 1000. Null for other
     * text, and where the target does not hold the number exactly. It needs no test, and never raises an error.
     */
    STRING_TO_DECIMAL,
    /** Plain digits at the type's scale, with at least one before the point. */
    DECIMAL_TO_STRING,
    /** A decimal with at most 308 digits, rounded once, to nearest. */
    DECIMAL_TO_DOUBLE,
    /** The bytes for a string in base64 with its padding, or null for any other string. */
    BASE64_TO_BYTES,

    /** The text of a JSON, VARIANT or text column, whose type the plan may not know. A VARIANT, or the engine's own union or record, gives its JSON. */
    JSON_TEXT,
    /**
     * As {@link #JSON_TEXT}, without white space around it, and null if it is not well-formed. The other JSON functions
     * see only strings that came from this one, or from {@link #JSON_MEMBER}.
     */
    JSON_IF_VALID,
    /** One of {@code object}, {@code array}, {@code string}, {@code number}, {@code boolean} and {@code null}. */
    JSON_TYPE,
    /**
     * The JSON text under a key, the second operand, which is a literal. Numbers keep their digits, and a JSON null is
     * the text {@code null}. Null if the key is missing, or the value is no object.
     */
    JSON_MEMBER,
    /** Whether a value is an object whose only key is the second operand, a literal. May be null in place of false. */
    JSON_HAS_ONLY,
    /** The characters of a JSON string, without quotes and escapes. It sees no other JSON value. */
    JSON_UNQUOTE,

    /** The name of the member that a value of the engine's own union type holds, as a string. */
    UNION_TAG,
    /** A member of the engine's own union or record, as the target type. The second operand, a literal, names it. A native target means no cast. */
    MEMBER
}

package dev.pipefold.internal.dialects.engine.sqlite;

import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;

/** Floats and doubles on SQLite, whose only binary fraction is a double. A float is a double that has 24 bits. */
final class SqliteFloats {
    static final String INFINITY = "9e999";

    /** For an infinity, every part is null. */
    static final String IS_NO_FLOAT = "{0} <> (" + toFloat("{0}")
            + ")\n    OR mod({0}, power(2, -149)) <> 0 OR abs({0}) BETWEEN power(2, 128) AND 1.7976931348623157e308";

    private SqliteFloats() {}

    /** Veltkamp's splitting: it rounds a double to 24 bits, ties to even. */
    private static String toFloat(String value) {
        return Template.compose("<x> * 536870913.0 - (<x> * 536870913.0 - <x>)", "x", value);
    }

    /** The exponent of a positive number's highest bit, whichever way the logarithm errs. */
    static String exponent(String value) {
        return Template.compose("round(log2(<x>)) - (power(2, round(log2(<x>))) > <x>)", "x", value);
    }

    static String widen(Type.Scalar source, Type.Scalar target) {
        if (target != Type.Simple.FLOAT) {
            return "CAST({0} AS {type})";
        }
        // The bits that a double would lose are first folded into one, so that nothing is rounded twice.
        return source == Type.Simple.INT ? toFloat("{0}") : Template.compose("""
        (SELECT <rounded> FROM (
          SELECT iif(n BETWEEN -1 << 53 AND 1 << 53, n, (n | ((n & 2047) + 2047)) & ~2047) AS x
          FROM (SELECT {0} AS n)
        ))""", "rounded", toFloat("x"));
    }

    static String toBytes(Type.Scalar type) {
        boolean single = type == Type.Simple.FLOAT;
        int bias = single ? 127 : 1023;
        int fraction = single ? 23 : 52;
        return """
        (WITH given(x) AS (SELECT {0}),
          scaled(x, e) AS (SELECT x, max(%s, %d) FROM given)
        SELECT CASE
          WHEN x = 0 THEN zeroblob(%d)
          WHEN x = 9e999 THEN X'7%s'
          WHEN x = -9e999 THEN X'F%4$s'
          WHEN x IS NOT NULL THEN unhex(printf('%%0%dX',
            ((x < 0) << %d) + ((e + %d) << %d) + CAST(abs(x) / power(2, e - %8$d) AS INTEGER)))
        END FROM scaled)""".formatted(
                        exponent("abs(x)"),
                        1 - bias,
                        single ? 4 : 8,
                        single ? "F800000" : "FF0000000000000",
                        single ? 8 : 16,
                        single ? 31 : 63,
                        bias - 1,
                        fraction);
    }

    /** Tries ever more digits until they read back. Only a subnormal number can need fewer than the first try without ending in zeros. */
    static String toText(Type.Scalar type) {
        boolean single = type == Type.Simple.FLOAT;
        // 7.038531e-26 is the one short numeral that a detour through a double takes to the wrong float.
        String misses = single
                ? "abs(back) = 7.038531e-26\n      OR (" + toFloat("back") + " <> x AND abs(back - x) > power(2, -150))"
                : "back <> x";
        return """
        (WITH RECURSIVE given(x) AS (SELECT {0}),
          tried(x, digits, back) AS (
            SELECT x, iif(abs(x) < power(2, %d), 1, %d), NULL FROM given
            UNION ALL
            SELECT x, digits + 1, CAST(printf('%%!.*e', digits, x) AS REAL) FROM tried
            WHERE digits < %d AND (back IS NULL OR %s)
          )
        SELECT CASE
          WHEN x = 0 THEN iif(atan2(x, -1) < 0, '-0.0', '0.0')
          WHEN abs(x) = 9e999 THEN iif(x < 0, '-Infinity', 'Infinity')
          WHEN abs(back) >= 0.001 AND abs(back) < 1e7 THEN printf('%%!.*g', max(digits, 7), back)
          WHEN x IS NOT NULL THEN replace(replace(replace(
            printf('%%!.*E', digits - 1, x), 'E+0', 'E'), 'E+', 'E'), 'E-0', 'E-')
        END FROM tried ORDER BY digits DESC LIMIT 1)""".formatted(single ? -126 : -1022, single ? 5 : 14, single ? 9 : 17, misses);
    }
}

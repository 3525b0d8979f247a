package dev.pipefold.internal.dialects.engine.bigquery;

import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;

/**
 * BigQuery has no 32-bit float, no shortest digits and no view of a number's bits, so these templates do the arithmetic.
 * {@code UNNEST([value]) AS x} names a value. An operand stands only in the first of these, where no such name can hide a column.
 */
final class BigQueryFloats {
    static final String FLOAT_TO_BYTES = toBytes(23, 127, "7fc00000", "7f800000");
    static final String DOUBLE_TO_BYTES = toBytes(52, 1023, "7ff8000000000000", "7ff0000000000000");
    static final String FLOAT_TO_STRING = toJavaText("2, 6, 7, 8", 9, nearestFloat("y"));
    static final String DOUBLE_TO_STRING = toJavaText("2, 15, 16", 17, "y");

    static final String FITS_DOUBLE = """
            (IS_INF(SAFE_CAST({0} AS FLOAT64)) IS FALSE OR NOT REGEXP_CONTAINS(COLLATE({0}, ''), '[0-9]'))""";

    /** The bound is halfway from the greatest float to 2^128. Text that reads as just that double may still lie below it. */
    static final String FITS_FLOAT = Template.compose("""
            CASE ABS(SAFE_CAST({0} AS FLOAT64))
                WHEN 3.4028235677973366e38 THEN <digits> < '340282356779733661637539395458142568448'
                ELSE (ABS(SAFE_CAST({0} AS FLOAT64)) < 3.4028235677973366e38) IS TRUE OR NOT REGEXP_CONTAINS(COLLATE({0}, ''), '[0-9]')
              END""", "digits", significantDigits(BigQueryConversions.UNCOLLATED));

    /** A double of 25 bits may be halfway between two floats where the text was not, so it is nudged to the text's side. */
    static final String PARSE_FLOAT = Template.compose(
            """
            (SELECT <nearest>
              FROM UNNEST([STRUCT(SAFE_CAST({0} AS FLOAT64) AS d, <given> AS given)]),
                UNNEST([<exact>]) AS exact,
                UNNEST([d * CASE
                  WHEN ABS(d) > 1e39 OR given = exact THEN 1
                  WHEN d = d * 268435457 - (d * 268435457 - d) THEN IF(given > exact, 1 + 1e-12, 1 - 1e-12)
                  ELSE 1
                END]) AS x)""",
            "nearest",
            nearestFloat("x"),
            "given",
            significantDigits(BigQueryConversions.UNCOLLATED),
            "exact",
            significantDigits("FORMAT('%.120e', d)"));

    private BigQueryFloats() {}

    /** A numeral without its sign, point, exponent and outer zeros. */
    static String significantDigits(String text) {
        return "TRIM(REGEXP_REPLACE(" + text + ", '[eE].*|[^0-9]', ''), '0')";
    }

    /** A long that a double cannot hold first has its last 11 bits folded into the next, so that it is rounded only once. */
    static String fromInteger(Type.Scalar source) {
        return source == Type.Simple.INT ? toTwentyFourBits("{0}") : """
                (SELECT %s
                  FROM UNNEST([IF({0} BETWEEN -(1 << 53) AND 1 << 53, {0}, ({0} | (({0} & 2047) + 2047)) & -2048)]) AS x)""".formatted(toTwentyFourBits("x"));
    }

    /** Veltkamp's split by 2^29 + 1, which rounds to nearest, and ties to even. */
    private static String toTwentyFourBits(String number) {
        return "%1$s * 536870913.0 - (%1$s * 536870913.0 - %1$s)".formatted(number);
    }

    /** A subnormal float is scaled to where a double has just as few bits. */
    private static String nearestFloat(String number) {
        return """
                CASE
                  WHEN ABS(%1$s) < POW(2, -126) THEN %1$s / POW(2, 925) * POW(2, 925)
                  WHEN ABS(%1$s) < 1e39 THEN %2$s
                  ELSE %1$s
                END""".formatted(number, toTwentyFourBits(number));
    }

    /** The rounded logarithm is the exponent or one more. The significand's leading bit carries into the exponent's field. */
    private static String toBytes(int fractionBits, int bias, String notANumber, String infinity) {
        return """
                (SELECT FROM_HEX(CASE
                    WHEN IS_NAN(x) THEN '%3$s'
                    WHEN IS_INF(x) THEN '%4$s'
                    ELSE FORMAT('%%0%5$sx', (CAST(e + %6$s AS INT64) << %1$s) + CAST(ABS(x) / POW(2, e) * POW(2, %1$s) AS INT64))
                  END) | FROM_HEX(RPAD(IF(x < 0 OR IEEE_DIVIDE(1, x) < 0, '8', '0'), %5$s, '0'))
                  FROM UNNEST([{0}]) AS x,
                    UNNEST([LEAST(ROUND(LOG(GREATEST(ABS(x), POW(2, -%6$s)), 2)), %2$s)]) AS near,
                    UNNEST([IF(ABS(x) < POW(2, near) AND near > -%6$s, near - 1, near)]) AS e)""".formatted(fractionBits, bias, notANumber, infinity, infinity.length(), bias - 1);
    }

    /** Takes the fewest digits, {@code n}, whose number, {@code y}, reads back. Java never prints fewer than two. */
    private static String toJavaText(String attempts, int enough, String readBack) {
        return """
                (SELECT CASE
                    WHEN IS_NAN(x) THEN 'NaN'
                    WHEN IS_INF(x) THEN IF(x > 0, 'Infinity', '-Infinity')
                    WHEN x = 0 THEN IF(IEEE_DIVIDE(1, x) > 0, '0.0', '-0.0')
                    WHEN ABS(x) >= 0.001 AND ABS(x) < 1e7
                      THEN REGEXP_REPLACE(FORMAT('%%.*g', GREATEST(n, 15), y), '^[^.]+$', r'\\0.0')
                    ELSE REGEXP_REPLACE(FORMAT('%%.*e', n - 1, x), '([.][0-9]+?)0*e[+]?(-?)0*', r'\\1E\\2')
                  END
                  FROM UNNEST([{0}]) AS x, UNNEST([%1$s, %2$s]) AS n, UNNEST([SAFE_CAST(FORMAT('%%.*g', n, x) AS FLOAT64)]) AS y
                  WHERE n = %2$s OR x = %3$s
                  ORDER BY n LIMIT 1)""".formatted(attempts, enough, readBack);
    }
}

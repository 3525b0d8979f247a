package dev.pipefold.internal.dialects.engine.sqlite;

import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigInteger;

/** Reads numbers from text on SQLite, whose own cast takes any prefix, and only 19 digits of it. */
final class SqliteNumerals {
    /** Compared with a number, text becomes one only if all of it is well-formed; other text is greater than any number. */
    static final String IS_NUMERAL = "trim({0}, '<space>+-.eE0123456789') = '' AND {0} <= CAST(9e999 AS REAL)";

    /** The CTEs that take a numeral {@code v} apart: it is 0.digits times ten to the power point. Zero has no digits. */
    static final String NUMERAL = """
      given(v) AS (SELECT lower(trim({0}))),
      halves(v, mantissa, exponent) AS (
        SELECT v, ltrim(substr(v, 1, instr(v || 'e', 'e') - 1), '+-'),
          CAST(substr(v, instr(v || 'e', 'e') + 1) AS INTEGER)
        FROM given LIMIT 1 OFFSET 0
      ),
      numeral(v, exponent, digits, point) AS (
        SELECT v, exponent, trim(replace(mantissa, '.', ''), '0'),
          min(max(exponent + length(ltrim(replace(mantissa, '.', ''), '0'))
            - max(length(mantissa) - instr(mantissa || '.', '.'), 0), -9999), 9999)
        FROM halves LIMIT 1 OFFSET 0
      )""";

    private static final int DIGITS_READ = 19;

    /**
     * A cast of the first digits gives the whole {@code units} of the last place, which are the answer or one short of it.
     * Where that is in doubt, the digits of the midpoint decide. They are multiplied out by twos or fives, 17 at a time.
     */
    private static final String NEAREST = """
      (WITH RECURSIVE
        <numeral>,
        near AS (SELECT *, CAST('0.' || substr(digits, 1, 19) || 'e' || point AS REAL) AS x FROM numeral LIMIT 1 OFFSET 0),
        scaled AS (SELECT *, max(coalesce(<exponent> - <fraction>, <least>), <least>) AS place FROM near),
        below AS (SELECT *, CAST(x / power(2, place) AS INTEGER) AS units FROM scaled LIMIT 1 OFFSET 0)
      SELECT iif(v GLOB '-*', -1, 1) * power(2, place) * (units + CASE WHEN <sure> THEN <rounding> ELSE (
        WITH RECURSIVE midpoint(rounds, rest, done, carry) AS (
          SELECT abs(place - 1), '', CAST(2 * units + 1 AS TEXT), 0
          UNION ALL
          SELECT rounds - 1, ltrim(carry || done, '0'), '', 0 FROM midpoint WHERE rest = '' AND rounds >= 0
          UNION ALL
          SELECT rounds, substr(rest, 1, length(rest) - 17),
            printf('%017d', (substr(rest, -17) * iif(place > 0, 2, 5) + carry) % 100000000000000000) || done,
            (substr(rest, -17) * iif(place > 0, 2, 5) + carry) / 100000000000000000
          FROM midpoint WHERE rest <> '' AND rounds >= 0
        )
        SELECT (point, digits, units % 2) > (length(rest) + min(place - 1, 0), rtrim(rest, '0'), 0)
        FROM midpoint WHERE rounds < 0
      ) END) FROM below)""";

    private SqliteNumerals() {}

    /** A number is too large from the midpoint past the greatest one. */
    static String isFloating(Type.Scalar target) {
        BigInteger two = BigInteger.TWO;
        String limit = (target == Type.Simple.FLOAT
                        ? two.pow(128).subtract(two.pow(103))
                        : two.pow(1024).subtract(two.pow(970)))
                .toString();
        return Template.compose(
                """
        CASE WHEN %s THEN (WITH
          <numeral>
          SELECT digits = '' OR (point, digits) < (%d, '%s') FROM numeral)
        ELSE trim({0}) IN ('NaN', 'Infinity', '-Infinity')
        END""".formatted(Template.compose(IS_NUMERAL, "space", " "), limit.length(), limit), "numeral", NUMERAL);
    }

    static String toFloating(Type.Scalar target) {
        String shortcut =
                target == Type.Simple.FLOAT ? "" : "WHEN length({0}) <= " + DIGITS_READ + " THEN CAST({0} AS REAL)\n  ";
        return Template.compose("""
        CASE
          WHEN trim({0}) = 'NaN' THEN %s
          WHEN trim({0}) = 'Infinity' THEN 9e999
          WHEN trim({0}) = '-Infinity' THEN -9e999
          %sWHEN {0} IS NOT NULL THEN <nearest>
        END""".formatted("@FAIL('SQLite cannot hold NaN')", shortcut), "nearest", nearest(target));
    }

    static String fromDecimal(Type.Decimal source) {
        return !source.isBare() && source.precision() <= DIGITS_READ
                ? "CAST({0} AS REAL)"
                : "CASE WHEN {0} IS NOT NULL THEN " + nearest(Type.Simple.DOUBLE) + " END";
    }

    private static String nearest(Type.Scalar target) {
        boolean single = target == Type.Simple.FLOAT;
        return Template.compose(
                Template.compose(NEAREST, "numeral", NUMERAL),
                "exponent",
                SqliteFloats.exponent("x"),
                "fraction",
                single ? "23" : "52",
                "least",
                single ? "-149" : "-1074",
                "sure",
                single ? "abs(x / power(2, place) - units - 0.5) > 1e-8" : "length(digits) <= " + DIGITS_READ,
                "rounding",
                single ? "x / power(2, place) - units > 0.5" : "0");
    }
}

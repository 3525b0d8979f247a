package dev.pipefold.internal.dialects.engine.sqlite;

import static dev.pipefold.internal.dialects.engine.common.Arithmetic.scale;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Exact arithmetic on decimals that are text. Without its point, a short one is an integer. A long one is worked on nine
 * digits at a time, as on paper.
 */
final class SqliteArithmetic {
    private static final int DIGITS_IN_64_BITS = 18;
    private static final int GROUP = 9;

    /** The products of this many pairs of groups add up within 64 bits. */
    private static final int MOST_GROUPS = 9;

    /** From the right, each step adds a column of groups to the carry, which is -1 for a borrow. The first group is a spare. */
    private static final String ON_PAPER = """
            (WITH RECURSIVE
              given(a, b) AS (SELECT <operands>),
              parts AS (<parts> WHERE a || b IS NOT NULL LIMIT 1 OFFSET 0),
              steps(n, total, done) AS (
                SELECT 1, 0, '' FROM parts
                UNION ALL
                SELECT n + 1, (total + 1000000000) / 1000000000 - 1
                    + <column>,
                  printf('%09d', (total + 1000000000) % 1000000000) || done
                FROM steps, parts WHERE n < <end>
              ),
              result AS (SELECT negative, ltrim(substr(done, 1, length(done) - <cut>), '0') AS d FROM steps, parts WHERE n = <end>)
            SELECT iif(negative AND d <> '', '-', '') || <text> FROM result<fits>)""";

    /** The operand with more digits goes first, so that no borrow is left over. */
    private static final String SUMMANDS = """
            SELECT max(x, y) AS x, min(x, y) AS y, iif(x > y, p, q) AS negative, iif(p = q, 1, -1) AS sign FROM (
                SELECT %s AS x, a GLOB '-*' AS p,
                  %s AS y, b %sGLOB '-*' AS q, a, b FROM given
              )""";

    private SqliteArithmetic() {}

    static Spelling of(NumberFunction function, Signature call) {
        Type.Decimal exact = Arithmetic.exactType(function, call);
        Type.Decimal left = (Type.Decimal) call.source();
        Type.Decimal right = (Type.Decimal) call.operands().get(1);
        boolean multiplies = function == NumberFunction.MULTIPLY;
        if (multiplies && groups(Math.min(left.precision(), right.precision())) > MOST_GROUPS) {
            return Spelling.refused("one factor must have at most " + GROUP * MOST_GROUPS + " digits");
        }
        Result result = new Result(exact.scale(), (Type.Decimal) call.target(), Arithmetic.mayOverflow(function, call));
        return Arithmetic.ifExact(function, call, () -> {
            if (exact.precision() <= DIGITS_IN_64_BITS) {
                return result.fromInteger(units("{0}", multiplies ? 0 : exact.scale() - left.scale())
                        + " " + Arithmetic.operator(function) + " "
                        + units("{1}", multiplies ? 0 : exact.scale() - right.scale()));
            }
            return multiplies
                    ? product(left, right, result)
                    : sum("{0}, {1}", left, right, function == NumberFunction.SUBTRACT, 0, result);
        });
    }

    /** The sum of a column. Each group of digits is added up by itself, and the carries follow once the sign is known. */
    static String total(Type.Decimal added, Type.Decimal target) {
        int groups = groups(added.precision());
        String sums = IntStream.rangeClosed(1, groups)
                .mapToObj(group -> "SUM(iif({0} GLOB '-*', -1, 1) * substr(%s, -%s, 9)) AS s%s"
                        .formatted(digits("{0}", 0), GROUP * group, group))
                .collect(Collectors.joining(",\n    "));
        String carried = "s1";
        String floored = "sign * s1";
        List<String> signs = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        for (int group = 2; group <= groups; group++) {
            signs.add(0, "nullif(" + carried + " % 1000000000, 0)");
            parts.add(0, "printf('%%09d', (%s %% 1000000000 + 1000000000) %% 1000000000)".formatted(floored));
            carried = "(s%s + %s / 1000000000)".formatted(group, carried);
            floored = "(sign * s%s + (%s + 4000000000000000000) / 1000000000 - 4000000000)".formatted(group, floored);
        }
        signs.add(0, "nullif(" + carried + ", 0)");
        parts.add(0, floored);
        Result result = new Result(added.scale(), target, true);
        return """
            (SELECT iif(sign < 0, '-', '') || %s
            FROM (SELECT sign, ltrim(%s, '0') AS d
              FROM (SELECT *, sign(coalesce(%s, 1)) AS sign
                FROM (SELECT %s)))
            WHERE length(d) <= %s)""".formatted(
                        result.fromDigits(),
                        String.join("\n    || ", parts),
                        String.join(",\n      ", signs),
                        sums,
                        result.mostDigits());
    }

    /** Of whole decimals. Long division brings down one digit at a time, so a divisor of more than 17 digits gives null. */
    static String quotient() {
        return """
            (WITH RECURSIVE
              given(a, b, negative) AS (SELECT ltrim({0}, '-'), ltrim({1}, '-'), ({0} GLOB '-*') <> ({1} GLOB '-*')),
              steps(n, rest, done) AS (
                SELECT min(length(a), 18), substr(a, 1, 18) % b, CAST(substr(a, 1, 18) / b AS TEXT) FROM given
                WHERE b <> '0' AND length(b) <= iif(length(a) <= 18, 38, 17)
                UNION ALL
                SELECT n + 1, (rest * 10 + substr(a, n + 1, 1)) % b, done || ((rest * 10 + substr(a, n + 1, 1)) / b)
                FROM steps, given WHERE n < length(a)
              )
            SELECT CASE WHEN length(b) > length(a) OR ltrim(done, '0') = '' THEN '0' ELSE iif(negative, '-', '') || ltrim(done, '0') END
            FROM steps, given WHERE n = length(a))""";
    }

    static String floor(Signature call) {
        int scale = scale(call.source());
        return cut(call, 0, "0", scale == 0 ? "0" : "-" + "9".repeat(scale));
    }

    static String round(Signature call) {
        int dropped = scale(call.source()) - scale(call.target());
        String half = dropped == 0 ? "0" : "5" + "0".repeat(dropped - 1);
        return cut(call, scale(call.target()), half, "-" + half);
    }

    /** Adds some units of the last place, which depend on the sign, and then drops the digits past a scale. */
    private static String cut(Signature call, int scale, String ifPositive, String ifNegative) {
        Type.Decimal source = (Type.Decimal) call.source();
        int dropped = source.scale() - scale;
        Result result = new Result(scale, (Type.Decimal) call.target(), false);
        if (source.precision() <= DIGITS_IN_64_BITS) {
            return result.fromInteger("(%s + iif({0} GLOB '-*', %s, %s)) / %s"
                    .formatted(units("{0}", 0), ifNegative, ifPositive, power(dropped)));
        }
        String operands = "{0}, iif({0} GLOB '-*', '%s', '%s')".formatted(ifNegative, ifPositive);
        return sum(operands, source, source, false, dropped, result);
    }

    private static String sum(
            String operands, Type.Decimal left, Type.Decimal right, boolean subtracts, int dropped, Result result) {
        int scale = Math.max(left.scale(), right.scale());
        int width = Math.max(Arithmetic.wholeDigits(left), Arithmetic.wholeDigits(right)) + 1 + scale;
        String padded = "substr(hex(zeroblob(%1$s)) || <x>, -%1$s)".formatted(width);
        String parts = SUMMANDS.formatted(
                Template.compose(padded, "x", digits("a", scale - left.scale())),
                Template.compose(padded, "x", digits("b", scale - right.scale())),
                subtracts ? "NOT " : "");
        return onPaper(
                operands, parts, "substr(x, -9 * n, 9) + sign * substr(y, -9 * n, 9)", groups(width), dropped, result);
    }

    private static String product(Type.Decimal left, Type.Decimal right, Result result) {
        boolean leftIsLonger = left.precision() >= right.precision();
        int terms = groups(Math.min(left.precision(), right.precision()));
        String parts = "SELECT %s AS x, %s AS y,\n    (a GLOB '-*') <> (b GLOB '-*') AS negative FROM given"
                .formatted(digits("a", GROUP * (terms - 1)), digits("b", 0));
        String column = IntStream.rangeClosed(1, terms)
                .mapToObj(term -> "substr(x, -9 * %s, 9) * substr(y, -%s, 9)"
                        .formatted(term == terms ? "n" : "(n + " + (terms - term) + ")", GROUP * term))
                .collect(Collectors.joining("\n        + "));
        return onPaper(
                leftIsLonger ? "{0}, {1}" : "{1}, {0}",
                parts,
                column,
                groups(left.precision() + right.precision()),
                0,
                result);
    }

    private static String onPaper(
            String operands, String parts, String column, int groups, int dropped, Result result) {
        return Template.compose(
                ON_PAPER,
                "operands",
                operands,
                "parts",
                parts,
                "column",
                column,
                "end",
                Integer.toString(groups + 2),
                "cut",
                Integer.toString(GROUP + dropped),
                "text",
                result.fromDigits(),
                "fits",
                result.mayOverflow() ? " WHERE length(d) <= " + result.mostDigits() : "");
    }

    /** Lays out units of a scale as the target's text. */
    private record Result(int scale, Type.Decimal target, boolean mayOverflow) {
        int mostDigits() {
            return Arithmetic.wholeDigits(target) + scale;
        }

        String fromInteger(String units) {
            String text = scale == 0
                    ? "CAST(n AS TEXT)"
                    : "printf('%%s%%d.%%0%sd', iif(n < 0, '-', ''), abs(n) / %2$s, abs(n) %% %2$s)"
                            .formatted(scale, power(scale));
            return "(SELECT %s%s\nFROM (SELECT %s AS n) WHERE %s)"
                    .formatted(text, zeros(), units, mayOverflow ? "abs(n) < " + power(mostDigits()) : "n IS NOT NULL");
        }

        /** From {@code d}, which has no sign and no leading zeros. */
        String fromDigits() {
            String text = scale == 0
                    ? "iif(d = '', '0', d)"
                    : "iif(length(d) > %1$s, substr(d, 1, length(d) - %1$s), '0')\n  || '.' || substr('%2$s' || d, -%1$s)"
                            .formatted(scale, "0".repeat(scale));
            return text + zeros();
        }

        private String zeros() {
            return target.scale() == scale
                    ? ""
                    : " || '" + (scale == 0 ? "." : "") + "0".repeat(target.scale() - scale) + "'";
        }
    }

    private static String units(String decimal, int shift) {
        return "CAST(replace(" + decimal + ", '.', '') AS INTEGER)" + (shift == 0 ? "" : " * " + power(shift));
    }

    private static String digits(String decimal, int shift) {
        return "replace(ltrim(" + decimal + ", '-'), '.', '')" + (shift == 0 ? "" : " || '" + "0".repeat(shift) + "'");
    }

    private static String power(int exponent) {
        return "1" + "0".repeat(exponent);
    }

    private static int groups(int digits) {
        return (digits + GROUP - 1) / GROUP;
    }
}

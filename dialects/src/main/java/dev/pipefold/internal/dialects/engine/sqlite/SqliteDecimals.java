package dev.pipefold.internal.dialects.engine.sqlite;

import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;

/** Decimals on SQLite are text: plain digits at the type's scale, or without trailing zeros if it has none. So equal numbers are equal text. */
final class SqliteDecimals {
    /** A JSON array of the sign, the width before the point and the digits, all reversed for a negative number; then the decimal itself. */
    static final String ORDER = Template.compose("""
      (SELECT '["' || CASE
        WHEN d GLOB '-*' THEN printf('0%06d', 999999 - instr(d || '.', '.')) || <reversed> || '~'
        ELSE printf('1%06d', instr(d || '.', '.')) || d
      END || '","' || d || '"]' FROM (SELECT {0} AS d))""", "reversed", reversed());

    static final String FROM_ORDER = "{0} ->> 1";

    /** How many digits a column that turns it into a number must keep. */
    static final String DIGITS = "length(replace(ltrim(iif(instr({0}, '.'), rtrim({0}, '0'), {0}), '-0'), '.', ''))";

    private static final String WHOLE = "substr({0}, 1, instr({0} || '.', '.') - 1)";
    private static final String FRACTION = "substr({0}, instr({0} || '.', '.') + 1)";

    private SqliteDecimals() {}

    private static String reversed() {
        String text = "d";
        for (int digit = 0; digit <= 9; digit++) {
            text = "replace(%s,%s'%d', '%c')".formatted(text, digit % 5 == 0 ? "\n    " : " ", digit, 'j' - digit);
        }
        return text;
    }

    /** For an integer or a decimal. */
    static String fits(Type.Decimal target) {
        return "length(ltrim(%s, '-0')) <= %d\n  AND length(rtrim(%s, '0')) <= %d"
                .formatted(WHOLE, target.precision() - target.scale(), FRACTION, target.scale());
    }

    /** For an integer or a decimal that fits. */
    static String rescale(Type.Decimal target) {
        if (target.isBare()) {
            return "iif(instr({0}, '.'), rtrim(rtrim({0}, '0'), '.'), CAST({0} AS TEXT))";
        }
        return target.scale() == 0
                ? WHOLE
                : "%s\n  || '.' || substr(%s || '%s', 1, %d)"
                        .formatted(WHOLE, FRACTION, "0".repeat(target.scale()), target.scale());
    }

    static String parse(Type.Decimal target) {
        String fits = target.isBare()
                ? "TRUE"
                : "point <= %d AND length(digits) - point <= %d"
                        .formatted(target.precision() - target.scale(), target.scale());
        String scale = target.isBare() ? "length(digits) - point" : Integer.toString(target.scale());
        String fraction = target.isBare() ? "iif(length(digits) > point, '.', '') || " : "'.' || ";
        String zeros = "substr(hex(zeroblob(%1$s)), 1, %1$s)";
        return Template.compose(
                """
        CASE WHEN length({0}) <= 1000 AND %s THEN (WITH
          <numeral>
          SELECT CASE
            WHEN exponent NOT BETWEEN -999 AND 999 THEN NULL
            WHEN digits = '' THEN '%s'
            WHEN %s
            THEN iif(v GLOB '-*', '-', '') || iif(point > 0, substr(digits || hex(zeroblob(point)), 1, point), '0')%s
          END FROM numeral)
        END""".formatted(
                                Template.compose(SqliteNumerals.IS_NUMERAL, "space", ""),
                                BigDecimal.ZERO.setScale(target.scale()).toPlainString(),
                                fits,
                                !target.isBare() && target.scale() == 0
                                        ? ""
                                        : "\n      || " + fraction + "substr(" + zeros.formatted("max(-point, 0)")
                                                + "\n        || substr(digits, max(point, 0) + 1) || hex(zeroblob("
                                                + scale + ")), 1, max(" + scale + ", 0))"),
                "numeral",
                SqliteNumerals.NUMERAL);
    }
}

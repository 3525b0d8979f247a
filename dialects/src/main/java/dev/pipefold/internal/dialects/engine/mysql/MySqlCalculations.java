package dev.pipefold.internal.dialects.engine.mysql;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.Letters;
import dev.pipefold.internal.dialects.engine.common.Literals;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** What MySQL and MariaDB share. As in {@link MySqlFamily}, no template holds a backslash or raises a warning. */
final class MySqlCalculations {
    private static final int MOST_DIGITS = 65;

    /** TRIM takes one string, not a set. In hexadecimal are the pattern's \Q and \E, and a backslash between such quotes. */
    private static final String ANY_OF =
            "_utf8mb4 X'5C51', REPLACE({1}, _utf8mb4 X'5C', _utf8mb4 X'5C455C5C5C51'), _utf8mb4 X'5C45'";

    private final MySqlFamily engine;

    MySqlCalculations(MySqlFamily engine) {
        this.engine = engine;
    }

    Spelling of(Calculation function, Signature call) {
        if (call.target() instanceof Type.Decimal
                && engine.columnType(call.target()) instanceof Spelling.Refused refused) {
            return refused;
        }
        return switch (function) {
            case LITERAL -> sql(literal(call.target()));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE -> arithmetic(function, call);
            case WHOLE_QUOTIENT -> sql(Arithmetic.WHOLE_QUOTIENT);
            case REMAINDER -> sql(Arithmetic.REMAINDER);
            // In a temporary table, a bare FLOOR of a double would get a type of 17 digits.
            case FLOOR -> sql("CAST(FLOOR({0}) AS {type})");
            case ROUND_DECIMAL -> sql(Arithmetic.roundDecimal(call));
            case UPPER, LOWER -> sql(changeCase(function));
            case CHARACTERS -> sql("CHAR_LENGTH({0})");
            case SUBSTRING -> sql("SUBSTRING({*, })");
            case POSITION -> sql("LOCATE(" + exact("{1}") + ", " + exact("{0}") + ")");
            case TRIM_START -> sql(trim("'^[', #, ']+'"));
            case TRIM_END -> sql(trim("'(?s)[', #, ']++(?!.)'"));
            case TRIM_BOTH -> sql(trim("'(?s)^[', #, ']+|[',\n  #, ']++(?!.)'"));
            // MySQL looks at the third operand only once it has found the second.
            case REPLACE ->
                sql("CASE WHEN {2} IS NOT NULL THEN REPLACE(" + exact("{0}") + ",\n  " + exact("{1}") + ", "
                        + exact("{2}") + ") END");
            case LIKE -> sql(exact("{0}") + " LIKE {1} ESCAPE '!'");
            // MySQL's YEAR has a type of its own, which holds few years.
            case YEAR -> sql("CAST(YEAR({0}) AS SIGNED)");
            case MONTH, DAY, HOUR, MINUTE, SECOND -> sql(function + "({0})");
            case DAY_OF_YEAR -> sql("DAYOFYEAR({0})");
            case DATE_OF -> sql("DATE({0})");
            case PLUS_DAYS ->
                sql("DATE_ADD({0}, INTERVAL " + Days.daysInRange(end -> "DATEDIFF(" + end + ", {0})") + " DAY)");
            case PLUS_SECONDS ->
                sql("DATE_ADD({0}, INTERVAL " + Days.secondsInRange("(TO_SECONDS({0}) - TO_SECONDS('1970-01-01'))")
                        + " SECOND)");
            case DAYS_BETWEEN -> sql("DATEDIFF({0}, {1})");
        };
    }

    private static String literal(Type.Scalar type) {
        if (type == Type.Simple.TIMESTAMP) {
            return "CAST(REPLACE({0}, 'Z', '') AS {type})";
        }
        return type == Type.Simple.DOUBLE ? "CAST({0 as number} AS {type})" : Literals.standard(type);
    }

    /** A column may be unsigned, and then so is a result, unless an operand is cast. */
    private static Spelling arithmetic(Calculation function, Signature call) {
        Type.Scalar target = call.target();
        if (target instanceof Type.Decimal) {
            return Arithmetic.ofDecimals(function, call, ofDecimals(function, call));
        }
        if (target == Type.Simple.DOUBLE) {
            return sql(
                    switch (function) {
                        case MULTIPLY -> "{0} * CASE WHEN " + Arithmetic.PRODUCT_IS_FINITE + " THEN {1} END";
                        case DIVIDE -> "{0} / CASE WHEN " + Arithmetic.QUOTIENT_IS_FINITE + " THEN {1} END";
                        default -> Arithmetic.sumOfDoubles(function);
                    });
        }
        return sql(
                function == Calculation.DIVIDE
                        ? "CAST({0} AS DECIMAL(19)) DIV CAST(" + Arithmetic.divisor(target) + " AS SIGNED)"
                        : Arithmetic.narrowed(Arithmetic.widened(function, "DECIMAL(19)"), target));
    }

    private static String ofDecimals(Calculation function, Signature call) {
        Type.Decimal left = (Type.Decimal) call.source();
        String first = left.scale() == 0 ? "CAST({0} AS DECIMAL(" + left.precision() + "))" : "{0}";
        // A product past the engine's own limit is an error, so a double tells first whether it is anywhere near the
        // target.
        return function == Calculation.MULTIPLY
                        && Arithmetic.exactType(function, call).precision() > MOST_DIGITS
                ? first + " * CASE WHEN ABS(1e0 * {0} * {1}) < 2e" + Arithmetic.wholeDigits(call.target())
                        + " THEN {1} END"
                : first + " " + Arithmetic.operator(function) + " {1}";
    }

    private String changeCase(Calculation function) {
        String unmapped = Letters.classOf(
                function, letter -> Letters.isLeftUnexpanded(function, letter) || engine.mapsWrongly(function, letter));
        String text = Letters.expanded(function, exact("{0}"), engine::stringLiteral);
        String mapped = "%s(%s\n    COLLATE %s) COLLATE %s"
                .formatted(function, text, engine.caseCollation(), engine.exactCollation());
        return unmapped.equals("[]")
                ? mapped
                : """
                CASE WHEN %s REGEXP _utf8mb4'%s'
                  THEN CONVERT(%s USING utf8mb4)
                  ELSE %s
                END""".formatted(
                                exact("{0}"),
                                unmapped,
                                engine.failBriefly().replace("{0}", "{1}, LEFT(" + exact("{0}") + ", 40)"),
                                mapped);
    }

    private String trim(String pattern) {
        return "REGEXP_REPLACE(" + exact("{0}") + ", CONCAT(\n  " + pattern.replace("#", ANY_OF) + "), '')";
    }

    private String exact(String text) {
        return "CONVERT(" + text + " USING utf8mb4) COLLATE " + engine.exactCollation();
    }
}

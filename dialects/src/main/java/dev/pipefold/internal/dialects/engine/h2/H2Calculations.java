package dev.pipefold.internal.dialects.engine.h2;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.Literals;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** H2 counts UTF-16 units where its regular expressions count code points, and changes case by the JVM's locale. */
final class H2Calculations {
    /** The letters that Turkish and Lithuanian map in their own way go first, as does the sigma. */
    private static final String LOWER = "LOWER(REPLACE(TRANSLATE({0}, 'IJÌÍĨĮΣ', 'ijìíĩįσ'), 'İ', U&'i\\0307'))";

    private H2Calculations() {}

    static Spelling of(Calculation function, Signature call) {
        return switch (function) {
            case LITERAL -> sql(Literals.standard(call.target()));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE -> arithmetic(function, call);
            case WHOLE_QUOTIENT -> sql(Arithmetic.WHOLE_QUOTIENT);
            case REMAINDER -> sql(Arithmetic.REMAINDER);
            case FLOOR -> sql(Arithmetic.floor(call));
            case ROUND_DECIMAL -> sql(Arithmetic.roundDecimal(call));
            case UPPER -> sql("UPPER(TRANSLATE({0}, 'ijį', 'IJĮ'))");
            case LOWER -> sql(LOWER);
            case CHARACTERS -> sql(characters("{0}"));
            case SUBSTRING ->
                sql("REGEXP_REPLACE({0}, '(?s)^.{0,' || ({1} - 1) || '}+"
                        + (call.operands().size() == 2 ? "', '')" : "(.{0,' || {2} || '}+).*', '$1')"));
            // The space is what the empty string is found at, in the empty string.
            case POSITION -> sql(characters("LEFT({0} || ' ', LOCATE({1}, {0}))"));
            case TRIM_START -> sql("LTRIM({0}, {1})");
            case TRIM_END -> sql("RTRIM({0}, {1})");
            case TRIM_BOTH -> sql("BTRIM({0}, {1})");
            case REPLACE -> sql("REPLACE({0}, {1}, {2})");
            case LIKE -> sql("{0} REGEXP '(?s-i)^' || {3} || '\\z'");
            case YEAR, MONTH, DAY, HOUR, MINUTE, SECOND -> sql("EXTRACT(" + function + " FROM " + inUtc(call) + ")");
            case DAY_OF_YEAR -> sql("EXTRACT(DOY FROM " + inUtc(call) + ")");
            // A timestamp's own cast gives the day in the session's zone.
            case DATE_OF ->
                sql(
                        call.source() == Type.Simple.TIMESTAMP
                                ? "CAST(REGEXP_SUBSTR(CAST(" + inUtc(call) + " AS VARCHAR), '[^ ]+') AS DATE)"
                                : "CAST({0} AS DATE)");
            case PLUS_DAYS ->
                sql("DATEADD(DAY, " + Days.daysInRange(end -> "DATEDIFF(DAY, {0}, " + end + ")") + ", {0})");
            case PLUS_SECONDS ->
                sql("{0} + CAST(" + Days.secondsInRange("FLOOR(EXTRACT(EPOCH FROM {0}))") + " AS INTERVAL SECOND(12))");
            case DAYS_BETWEEN -> sql("CAST(DATEDIFF(DAY, {1}, {0}) AS INTEGER)");
        };
    }

    private static Spelling arithmetic(Calculation function, Signature call) {
        Type.Scalar target = call.target();
        if (target instanceof Type.Decimal) {
            return Arithmetic.ofDecimals(function, call, Arithmetic.plain(function));
        }
        if (target == Type.Simple.DOUBLE) {
            return sql(Arithmetic.ifFinite(function, "ABS(#) < CAST('Infinity' AS {type})"));
        }
        return sql(
                function == Calculation.DIVIDE
                        ? "CAST({0} AS {type}) / " + Arithmetic.divisor(target)
                        : Arithmetic.narrowed(
                                Arithmetic.widened(function, target == Type.Simple.INT ? "BIGINT" : "NUMERIC(19)"),
                                target));
    }

    private static String characters(String text) {
        return "CAST(CHAR_LENGTH(REGEXP_REPLACE(" + text + ", '[^\\x00-\\x{FFFF}]', '.')) AS INTEGER)";
    }

    private static String inUtc(Signature call) {
        return call.source() == Type.Simple.TIMESTAMP ? "{0} AT TIME ZONE 'UTC'" : "{0}";
    }
}

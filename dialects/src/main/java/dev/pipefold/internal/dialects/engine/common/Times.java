package dev.pipefold.internal.dialects.engine.common;

import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Patterns and templates for dates and times that read the same on most engines. No pattern holds a backslash or an anchor. */
public final class Times {
    private static final String DAY = "[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])";
    private static final String CLOCK = "([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]{1,6}0{0,3})?)?";
    private static final String OFFSET = "([Zz]|[+-](0[0-9]|1[0-5])(:[0-5][0-9]){0,2})";

    private Times() {}

    /** The text of a type, though also of days that do not exist. */
    public static String pattern(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATE -> DAY;
            case TIME -> CLOCK;
            case DATETIME -> DAY + "[Tt ]" + CLOCK;
            default -> DAY + "[Tt ]" + CLOCK + OFFSET;
        };
    }

    public static String cast(Type.Scalar type) {
        return type == Type.Simple.DATE || type == Type.Simple.TIME
                ? "CAST({0} AS {type})"
                : "CAST(UPPER({0}) AS {type})";
    }

    /** The test for an engine with no cast that gives null, from a match of the {@link #pattern} and the last day of the text's month. */
    public static String isTemporal(Type.Scalar type, String matches, String endOfMonth) {
        if (type == Type.Simple.TIME) {
            return matches;
        }
        return """
                CASE
                  WHEN (%s) IS NOT TRUE THEN FALSE
                  WHEN LEFT({0}, 4) = '0000' THEN FALSE
                  WHEN CAST(SUBSTRING({0}, 9, 2) AS INTEGER) > EXTRACT(DAY FROM %s) THEN FALSE
                  ELSE %s
                END""".formatted(matches, endOfMonth, type == Type.Simple.TIMESTAMP ? inRange(cast(type), type) : "TRUE");
    }

    public static String inRange(String value, Type.Scalar type) {
        return value
                + switch ((Type.Simple) type) {
                    case DATE -> " BETWEEN DATE '0001-01-01' AND DATE '9999-12-31'";
                    case TIME -> " <= TIME '23:59:59.999999'";
                    case DATETIME ->
                        " BETWEEN TIMESTAMP '0001-01-01 00:00:00' AND TIMESTAMP '9999-12-31 23:59:59.999999'";
                    default ->
                        " BETWEEN TIMESTAMP WITH TIME ZONE '0001-01-01 00:00:00+00'\n  AND TIMESTAMP WITH TIME ZONE '9999-12-31 23:59:59.999999+00'";
                };
    }

    /** The text by way of TO_CHAR, given the engine's format for microseconds. A bare date could pass through the session's zone. */
    public static String toChar(Type.Scalar type, String microseconds) {
        String clock = "HH24:MI:SS." + microseconds;
        return switch ((Type.Simple) type) {
            case DATE -> "TO_CHAR(CAST({0} AS TIMESTAMP), 'YYYY-MM-DD')";
            case TIME -> withoutZeroFraction("TO_CHAR({0}, '" + clock + "')");
            case DATETIME -> withoutZeroFraction("TO_CHAR({0}, 'YYYY-MM-DD\"T\"" + clock + "')");
            default -> withoutZeroFraction("TO_CHAR(@IN_UTC({0}),  'YYYY-MM-DD\"T\"" + clock + "\"Z\"')");
        };
    }

    public static String withoutZeroFraction(String text) {
        return "REPLACE(" + text + ", '.000000', '')";
    }

    /** A {@link CalendarFunction#PLUS_MONTHS} by an interval, which is the given one unless the months are a literal. */
    public static Spelling plusMonths(Signature call, String interval) {
        String sum = "{0} + "
                + call.constant(1)
                        .map(months -> "INTERVAL '" + months + (months.equals("1") ? " month'" : " months'"))
                        .orElse(interval);
        return Spelling.sql(call.source() == Type.Simple.DATE ? "CAST(" + sum + " AS DATE)" : sum);
    }
}

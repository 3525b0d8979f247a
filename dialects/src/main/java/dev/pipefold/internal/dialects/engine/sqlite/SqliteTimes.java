package dev.pipefold.internal.dialects.engine.sqlite;

import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;

/**
 * Dates and times on SQLite are text in the form that its own functions write: {@code 2024-01-31 13:45:00}, with six more
 * digits unless all are zero, and with {@code +00:00} if a timestamp. In that form text orders as time does.
 */
final class SqliteTimes {
    private static final String IS_DAY = "date(<x>) IS <x> COLLATE BINARY AND <x> >= '0001-01-01'";
    private static final String PADDED = "<x> || substr('00:00:00.000000000', length(<x>) + 1)";
    private static final String IS_CLOCK = "(length(<x>) IN (5, 8) OR length(<x>) > 9) AND <x> < '24:'\n  AND " + PADDED
            + " GLOB '[0-2][0-9]:[0-5][0-9]:[0-5][0-9]." + "[0-9]".repeat(6) + "000'";
    private static final String CLOCK = "replace(substr(" + PADDED + ", 1, 15), '.000000', '')";
    private static final String OFFSET = "zone || substr('+00:00:00', length(zone) + 1)";

    private static final String PARTS = """
      FROM (
        SELECT v, substr(v, 1, 10) AS day, substr(v, 12, length(v) - 11 - length(zone)) AS clock,
          iif(zone IN ('Z', 'z'), '+00', zone) AS zone
        FROM (SELECT v, ltrim(substr(v, 12), '0123456789:.') AS zone FROM (SELECT {0} AS v))
        LIMIT 1 OFFSET 0
      )""";

    private static final String IN_UTC =
            "datetime(day || ' ' || substr(clock, 1, 8), iif(zone GLOB '-*', '+', '-') || substr(" + OFFSET + ", 2))";

    private SqliteTimes() {}

    static String isTemporal(Type.Scalar type) {
        return over(type, test(type));
    }

    static String fromValid(Type.Scalar type) {
        return over(type, value(type));
    }

    /** Null for text that is not of the type. */
    static String parse(Type.Scalar type) {
        return over(type, "CASE WHEN " + test(type) + "\n  THEN " + value(type) + "\nEND");
    }

    static String toText(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATETIME -> "replace({0}, ' ', 'T')";
            case TIMESTAMP -> "replace(replace({0}, ' ', 'T'), '+00:00', 'Z')";
            default -> "CAST({0} AS TEXT)";
        };
    }

    private static String over(Type.Scalar type, String expression) {
        return switch ((Type.Simple) type) {
            case DATE, TIME -> expression;
            case DATETIME ->
                "(SELECT " + expression
                        + "\nFROM (SELECT v, substr(v, 1, 10) AS day, substr(v, 12) AS clock FROM (SELECT {0} AS v)))";
            default -> "(SELECT " + expression + "\n" + PARTS + ")";
        };
    }

    /** Most functions stop at a NUL, and would not see what follows it. */
    private static String test(Type.Scalar type) {
        String both = "instr(v, char(0)) = 0 AND substr(v, 11, 1) IN ('T', 't', ' ')\n  AND "
                + Template.compose(IS_DAY, "x", "day") + "\n  AND " + Template.compose(IS_CLOCK, "x", "clock");
        return switch ((Type.Simple) type) {
            case DATE -> Template.compose(IS_DAY, "x", "{0}");
            case TIME -> "instr({0}, char(0)) = 0 AND " + Template.compose(IS_CLOCK, "x", "{0}");
            case DATETIME -> both;
            default ->
                both + "\n  AND length(zone) IN (3, 6, 9) AND substr(zone, 2) < '16'\n  AND " + OFFSET
                        + " GLOB '[-+][01][0-9]:[0-5][0-9]:[0-5][0-9]'\n  AND coalesce(" + IN_UTC + ", '') > '0001'";
        };
    }

    private static String value(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATE -> "CAST({0} AS TEXT)";
            case TIME -> Template.compose(CLOCK, "x", "{0}");
            case DATETIME -> "day || ' ' || " + Template.compose(CLOCK, "x", "clock");
            default -> IN_UTC + "\n  || substr(" + Template.compose(CLOCK, "x", "clock") + ", 9) || '+00:00'";
        };
    }
}

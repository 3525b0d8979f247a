package dev.pipefold.internal.dialects.engine.mysql;

import dev.pipefold.internal.dialects.engine.common.Times;
import dev.pipefold.internal.planner.schema.Type;

/** The templates for dates and times on MySQL and MariaDB. A timestamp is a DATETIME in UTC. */
final class MySqlTimes {
    /** A TIMESTAMP column shows in the session's zone, but gives its seconds as they are stored. Its zero stays a zero date. */
    static final String TIMESTAMP_IN_UTC = """
        CASE WHEN UNIX_TIMESTAMP({0}) > 0
          THEN TIMESTAMP '1970-01-01 00:00:00' + INTERVAL UNIX_TIMESTAMP({0}) * 1000000 MICROSECOND
          ELSE {0}
        END""";

    private static final String LOCAL = "CAST(LEFT(REGEXP_SUBSTR(UPPER({0}), '^.{11}[0-9:.]+'), 26) AS DATETIME(6))";

    private static final String OFFSET_SECONDS =
            "TIME_TO_SEC(SUBSTRING_INDEX(CONCAT(REGEXP_SUBSTR(REPLACE(UPPER({0}), 'Z', '+00'), '-?[0-9:]+$'), ':00:00'), ':', 3))";

    private MySqlTimes() {}

    static String isTemporal(Type.Scalar type) {
        String matches = MySqlConversions.matches(Times.pattern(type));
        if (type == Type.Simple.TIME) {
            return matches;
        }
        String inRange = "TO_SECONDS(" + LOCAL + ")\n    - " + OFFSET_SECONDS
                + "\n    BETWEEN TO_SECONDS('0001-01-01') AND TO_SECONDS('9999-12-31 23:59:59')";
        return """
            CASE
              WHEN (%s) IS NOT TRUE THEN FALSE
              WHEN LEFT({0}, 4) = '0000' THEN FALSE
              WHEN CAST(SUBSTRING({0}, 9, 2) AS SIGNED) > DAY(LAST_DAY(CONCAT(LEFT({0}, 8), '01'))) THEN FALSE
              ELSE %s
            END""".formatted(matches, type == Type.Simple.TIMESTAMP ? inRange : "TRUE");
    }

    static String parse(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATE -> "CAST({0} AS DATE)";
            case TIME -> "CAST(LEFT({0}, 15) AS TIME(6))";
            case DATETIME -> "CAST(LEFT(UPPER({0}), 26) AS DATETIME(6))";
            default -> LOCAL + "\n  - INTERVAL " + OFFSET_SECONDS + " SECOND";
        };
    }

    /** A TIME may be negative or many days long. Under a lax sql_mode, a date's parts may be zero, or make no real day. */
    static String hasText(Type.Scalar type) {
        return type == Type.Simple.TIME
                ? "{0} BETWEEN TIME '00:00:00' AND TIME '23:59:59.999999'"
                : "CASE WHEN YEAR({0}) * MONTH({0}) * DAY({0}) > 0 THEN DAY({0}) <= DAY(LAST_DAY({0})) ELSE FALSE END";
    }

    static String text(Type.Scalar type) {
        String text = switch ((Type.Simple) type) {
            case DATE -> "DATE_FORMAT({0}, '%Y-%m-%d')";
            case TIME -> Times.withoutZeroFraction("TIME_FORMAT({0}, '%T.%f')");
            case DATETIME -> Times.withoutZeroFraction("DATE_FORMAT({0}, '%Y-%m-%dT%T.%f')");
            default -> Times.withoutZeroFraction("DATE_FORMAT({0}, '%Y-%m-%dT%T.%fZ')");
        };
        return "CONVERT(" + text + " USING utf8mb4)";
    }
}

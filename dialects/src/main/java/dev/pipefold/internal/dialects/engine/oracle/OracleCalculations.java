package dev.pipefold.internal.dialects.engine.oracle;

import static dev.pipefold.internal.planner.engine.Spelling.inexact;
import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.DecimalOperation;
import dev.pipefold.internal.dialects.engine.common.Literals;
import dev.pipefold.internal.dialects.engine.common.Operation;
import dev.pipefold.internal.dialects.engine.common.Quoting;
import dev.pipefold.internal.dialects.engine.common.SimpleCaseMapping;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.function.UnaryOperator;

/** Users' expressions on Oracle, whose NUMBER is exact to 38 digits at any size, and whose empty string is null. */
final class OracleCalculations {
    /** NaN is the greatest number. */
    private static final String IS_FINITE = "ABS(#) < BINARY_DOUBLE_INFINITY";

    private static final SimpleCaseMapping CASES = new SimpleCaseMapping(
            "{0}",
            (text, letters) -> "REGEXP_LIKE(" + text + ", '" + letters + "', 'c')",
            OracleFunctions.FAIL.replace("{0}", "{1} || SUBSTR({0}, 1, 200)"),
            Quoting::singleQuoted);

    /** Earlier days are those of the Julian calendar, which has other leap years and ends ten days short of this one. */
    private static final String FIRST_GREGORIAN = "DATE '1582-10-15'";

    private static final String FAIL_AS_JULIAN =
            OracleFunctions.FAIL.replace("{0}", "'Oracle cannot count days before 15 October 1582'");

    private static final String DAYS_BETWEEN =
            unlessJulian("LEAST({0}, {1}) < " + FIRST_GREGORIAN, "TRUNC({0}) - TRUNC({1})");

    private OracleCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        boolean ofDoubles = call.target() == Type.Simple.DOUBLE;
        return switch (function) {
            case LITERAL -> sql(literal(call.target()));
            case ADD, SUBTRACT, MULTIPLY -> {
                if (call.target() instanceof Type.Decimal) {
                    yield DecimalOperation.spell(function, call, OracleCalculations::ofDecimals);
                }
                yield sql(ofDoubles ? Arithmetic.ifFinite(function, IS_FINITE) : Operation.ifInRange(function, call));
            }
            case DIVIDE ->
                sql(
                        ofDoubles
                                ? Arithmetic.ifFinite(function, IS_FINITE)
                                : Operation.quotientInRange("TRUNC({0} / NULLIF({1}, 0))", call));
            case WHOLE_QUOTIENT -> sql(Arithmetic.WHOLE_QUOTIENT);
            case REMAINDER -> sql(Arithmetic.REMAINDER);
            case FLOOR -> sql("FLOOR({0})");
            case ROUND_DECIMAL -> sql("ROUND({0}, " + Arithmetic.scale(call.target()) + ")");
            case UPPER, LOWER -> sql(CASES.withAnyTables(function));
            case CHARACTERS -> sql("LENGTH({0})");
            case SUBSTRING -> sql("SUBSTR({*, })");
            case POSITION -> sql("INSTR({0}, {1})");
            case TRIM_START -> sql("LTRIM({0}, {1})");
            case TRIM_END -> sql("RTRIM({0}, {1})");
            case TRIM_BOTH -> sql("LTRIM(RTRIM({0}, {1}), {1})");
            case REPLACE ->
                inexact(
                        "REPLACE({0}, {1}, {2})",
                        "REPLACE takes a null second or third argument for an empty string, and so does not give null");
            case LIKE -> sql("{0} LIKE {1} ESCAPE '!'");
            // A timestamp's parts are extracted in UTC.
            case YEAR, MONTH, DAY, HOUR, MINUTE -> sql("EXTRACT(" + function + " FROM {0})");
            case SECOND -> sql("FLOOR(EXTRACT(SECOND FROM {0}))");
            case DAY_OF_YEAR ->
                sql(unlessJulian(
                        local(call) + " < DATE '1583-01-01'", "TO_NUMBER(TO_CHAR(" + local(call) + ", 'DDD'))"));
            case DATE_OF -> sql("TRUNC(" + local(call) + ")");
            case PLUS_DAYS -> sql("{0} + " + ifInRange("{0}", day -> day + " - {0}", "", "{1}"));
            case PLUS_SECONDS -> sql(plusSeconds(local(call)));
            case DAYS_BETWEEN -> sql(DAYS_BETWEEN);
        };
    }

    private static String literal(Type.Scalar type) {
        if (type == Type.Simple.DATETIME || type == Type.Simple.TIMESTAMP) {
            String local = "TO_TIMESTAMP(" + Operation.withMicroseconds(type) + ", 'YYYY-MM-DD\"T\"HH24:MI:SS.FF')";
            return type == Type.Simple.DATETIME ? local : "FROM_TZ(" + local + ", 'UTC')";
        }
        return Literals.standard(type);
    }

    private static Spelling ofDecimals(DecimalOperation operation) {
        String result = operation.of("{0}", "{1}");
        return sql(operation.alwaysFits() ? result : Operation.onlyIf(result, "ABS(#) < " + operation.limit()));
    }

    /** A difference of dates is in days, and an interval takes no more than 2^31 seconds. */
    private static String plusSeconds(String local) {
        String days = ifInRange(
                local,
                day -> "ROUND((" + day + " - CAST(" + local + " AS DATE)) * 86400)",
                " + 86399",
                "TRUNC({1} / 86400)");
        return "{0} + NUMTODSINTERVAL(" + days + ", 'DAY') + NUMTODSINTERVAL(MOD({1}, 86400), 'SECOND')";
    }

    /**
     * The days, or null if the steps {@code {1}} lead out of the years 0001 to 9999. It fails if they start or end on a
     * Julian day.
     *
     * @param stepsUntil gives the steps from the start to a day's midnight
     * @param restOfDay adds the steps from a midnight to the end of its day
     */
    private static String ifInRange(String start, UnaryOperator<String> stepsUntil, String restOfDay, String days) {
        return """
                CASE
                  WHEN <start> >= <gregorian> AND {1} BETWEEN <until gregorian>
                    AND <until last> THEN <days>
                  WHEN <start> < <gregorian> AND {1} IS NOT NULL
                    OR {1} BETWEEN <until first> AND <until gregorian>
                    THEN <fail>
                END""".replace("<start>", start)
                .replace("<gregorian>", FIRST_GREGORIAN)
                .replace("<until first>", stepsUntil.apply(Days.FIRST))
                .replace("<until gregorian>", stepsUntil.apply(FIRST_GREGORIAN))
                .replace("<until last>", stepsUntil.apply(Days.LAST) + restOfDay)
                .replace("<days>", days)
                .replace("<fail>", FAIL_AS_JULIAN);
    }

    private static String unlessJulian(String isJulian, String days) {
        return "CASE WHEN " + isJulian + "\n  THEN " + FAIL_AS_JULIAN + "\n  ELSE " + days + "\nEND";
    }

    private static String local(Signature call) {
        return call.source() == Type.Simple.TIMESTAMP ? "SYS_EXTRACT_UTC({0})" : "{0}";
    }
}

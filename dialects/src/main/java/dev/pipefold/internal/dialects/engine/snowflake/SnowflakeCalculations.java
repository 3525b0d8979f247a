package dev.pipefold.internal.dialects.engine.snowflake;

import static dev.pipefold.internal.dialects.engine.snowflake.SnowflakeFunctions.UNCOLLATED;
import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.DecimalOperation;
import dev.pipefold.internal.dialects.engine.common.Operation;
import dev.pipefold.internal.dialects.engine.common.Quoting;
import dev.pipefold.internal.dialects.engine.common.SimpleCaseMapping;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Users' expressions on Snowflake, where every integer has 38 digits, enough for the product of two longs. */
final class SnowflakeCalculations {
    /** NaN is the greatest number. */
    private static final String IS_FINITE = "ABS(#) < CAST('inf' AS DOUBLE)";

    /** A product keeps this many places, or as many as an operand has. */
    private static final int PRODUCT_SCALE = 12;

    private static final SimpleCaseMapping CASES = new SimpleCaseMapping(
            UNCOLLATED,
            (text, letters) -> "REGEXP_INSTR(" + text + ", '" + letters + "') > 0",
            SnowflakeFunctions.FAIL.replace("{0}", "{1} || LEFT({0}, 200)"),
            Quoting::singleQuoted);

    private static final String PLUS_DAYS = """
            DATEADD(DAY, CASE
              WHEN {1} BETWEEN DATE_FROM_PARTS(1, 1, 1) - {0} AND DATE_FROM_PARTS(9999, 12, 31) - {0} THEN {1}
            END, {0})""";

    private static final String PLUS_SECONDS = """
            DATEADD(SECOND, CASE
              WHEN DATE_PART(EPOCH_SECOND, DATE_TRUNC('SECOND', {0})) + {1} BETWEEN -62135596800 AND 253402300799 THEN {1}
            END, <local>)""";

    private SnowflakeCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        boolean ofDoubles = call.target() == Type.Simple.DOUBLE;
        return switch (function) {
            case LITERAL -> sql(literal(call.target()));
            case ADD, SUBTRACT, MULTIPLY -> {
                if (call.target() instanceof Type.Decimal) {
                    yield DecimalOperation.spell(function, call, SnowflakeCalculations::ofDecimals);
                }
                yield sql(ofDoubles ? Arithmetic.ifFinite(function, IS_FINITE) : Operation.ifInRange(function, call));
            }
            // A quotient is rounded to six places, so only a whole one is exact.
            case DIVIDE ->
                sql(
                        ofDoubles
                                ? Arithmetic.ifFinite(function, IS_FINITE)
                                : Operation.quotientInRange(
                                        "CAST(({0} - {0} % NULLIF({1}, 0)) / NULLIF({1}, 0) AS {type})", call));
            case WHOLE_QUOTIENT -> sql(Arithmetic.WHOLE_QUOTIENT);
            case REMAINDER -> sql("{0} % NULLIF({1}, 0)");
            case FLOOR -> sql(Arithmetic.floor(call));
            case ROUND_DECIMAL -> sql(Arithmetic.roundDecimal(call));
            case UPPER, LOWER -> sql(CASES.withRecentTables(function));
            case CHARACTERS -> sql("LENGTH({0})");
            case SUBSTRING -> sql("SUBSTR({*, })");
            case POSITION -> sql("CHARINDEX(COLLATE({1}, ''), COLLATE({0}, ''))");
            case TRIM_START -> sql("LTRIM(" + UNCOLLATED + ", {1})");
            case TRIM_END -> sql("RTRIM(" + UNCOLLATED + ", {1})");
            case TRIM_BOTH -> sql("TRIM(" + UNCOLLATED + ", {1})");
            case REPLACE -> sql("REPLACE(COLLATE({0}, ''), COLLATE({1}, ''), COLLATE({2}, ''))");
            case LIKE -> sql(UNCOLLATED + " LIKE {1} ESCAPE '!'");
            case YEAR, MONTH, DAY, HOUR, MINUTE, SECOND -> sql(function + "(" + local(call) + ")");
            case DAY_OF_YEAR -> sql("DAYOFYEAR(" + local(call) + ")");
            case DATE_OF -> sql("CAST(" + local(call) + " AS DATE)");
            case PLUS_DAYS -> sql(PLUS_DAYS);
            case PLUS_SECONDS -> sql(PLUS_SECONDS.replace("<local>", local(call)));
            case DAYS_BETWEEN -> sql("DATEDIFF(DAY, {1}, {0})");
        };
    }

    /** A cast would follow the session's formats. */
    private static String literal(Type.Scalar type) {
        if (!(type instanceof Type.Simple simple)) {
            return "CAST({0} AS {type})";
        }
        String text = Operation.withMicroseconds(type);
        return switch (simple) {
            case DATE -> "TO_DATE({0}, 'YYYY-MM-DD')";
            case TIME -> "TO_TIME(" + text + ", 'HH24:MI:SS.FF')";
            case DATETIME -> "TO_TIMESTAMP_NTZ(" + text + ", 'YYYY-MM-DD\"T\"HH24:MI:SS.FF')";
            case TIMESTAMP -> "TO_TIMESTAMP_TZ(" + text + " || '+00:00', 'YYYY-MM-DD\"T\"HH24:MI:SS.FFTZH:TZM')";
            default -> "CAST({0} AS {type})";
        };
    }

    private static Spelling ofDecimals(DecimalOperation operation) {
        String left = operation.alwaysFits() ? "{0}" : operation.guardedLeft("DOUBLE");
        int kept = Math.max(
                PRODUCT_SCALE,
                Math.max(operation.left().scale(), operation.right().scale()));
        if (operation.scale() > kept) {
            left = "CAST(" + left + " AS NUMBER(38, " + operation.scale() + "))";
        }
        return sql("CAST(" + operation.of(left, "{1}") + " AS {type})");
    }

    private static String local(Signature call) {
        return call.source() == Type.Simple.TIMESTAMP ? "CONVERT_TIMEZONE('UTC', {0})" : "{0}";
    }
}

package dev.pipefold.internal.dialects.engine.snowflake;

import static dev.pipefold.internal.dialects.engine.snowflake.SnowflakeConversions.UNCOLLATED;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.DecimalOperation;
import dev.pipefold.internal.dialects.engine.common.Operation;
import dev.pipefold.internal.dialects.engine.common.SimpleCaseMapping;
import dev.pipefold.internal.dialects.engine.common.Sums;
import dev.pipefold.internal.dialects.spec.Functions;
import dev.pipefold.internal.dialects.spec.Quoting;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.JsonFunction;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.function.TimeFunction;
import dev.pipefold.internal.planner.schema.Type;

/** Users' expressions on Snowflake, where every integer has 38 digits, enough for the product of two longs. */
final class SnowflakeFunctions {
    /** NaN is the greatest number. */
    private static final String IS_FINITE = "ABS(<x>) < CAST('inf' AS DOUBLE)";

    /** A product keeps this many places, or as many as an operand has. */
    private static final int PRODUCT_SCALE = 12;

    private static final SimpleCaseMapping CASES = new SimpleCaseMapping(
            UNCOLLATED,
            (text, letters) -> "REGEXP_INSTR(" + text + ", '" + letters + "') > 0",
            "@FAIL({1} || LEFT({0}, 200))",
            Quoting::singleQuoted);

    private static final String PLUS_DAYS = """
            DATEADD(DAY, CASE
              WHEN {1} BETWEEN DATE_FROM_PARTS(1, 1, 1) - {0} AND DATE_FROM_PARTS(9999, 12, 31) - {0} THEN {1}
            END, {0})""";

    private static final String PLUS_SECONDS = """
            DATEADD(SECOND, CASE
              WHEN DATE_PART(EPOCH_SECOND, DATE_TRUNC('SECOND', {0})) + {1} BETWEEN -62135596800 AND 253402300799 THEN {1}
            END, <local>)""";

    /** The random part keeps the optimizer from trying the cast before any row does. */
    static final String FAIL = "CAST('pipefold: ' || {0} || LEFT(UUID_STRING(), 0) AS INTEGER)";

    static final Functions ALL = Functions.STANDARD
            .with(Logic.class, SnowflakeFunctions::logic)
            .with(TextFunction.class, SnowflakeFunctions::text)
            .with(NumberFunction.class, SnowflakeFunctions::number)
            .with(TimeFunction.class, SnowflakeFunctions::time)
            .with(Aggregation.class, SnowflakeFunctions::aggregate)
            .with(Conversion.class, SnowflakeConversions::conversion)
            .with(JsonFunction.class, SnowflakeConversions::json);

    private SnowflakeFunctions() {}

    static Spelling logic(Logic function, Signature call) {
        return switch (function) {
            case FAIL -> sql(FAIL);
            case LITERAL -> sql(literal(call));
            default -> call.standard();
        };
    }

    static Spelling text(TextFunction function, Signature call) {
        return switch (function) {
            case UNCOLLATED -> sql(UNCOLLATED);
            case UNPADDED -> sql("RTRIM({0}, ' ')");
            case UPPER, LOWER -> sql(CASES.withRecentTables(function));
            case POSITION -> sql("CHARINDEX(COLLATE({1}, ''), COLLATE({0}, ''))");
            case TRIM_START -> sql("LTRIM(" + UNCOLLATED + ", {1})");
            case TRIM_END -> sql("RTRIM(" + UNCOLLATED + ", {1})");
            case TRIM_BOTH -> sql("TRIM(" + UNCOLLATED + ", {1})");
            case REPLACE -> sql("REPLACE(COLLATE({0}, ''), COLLATE({1}, ''), COLLATE({2}, ''))");
            default -> call.standard();
        };
    }

    static Spelling number(NumberFunction function, Signature call) {
        boolean ofDoubles = call.target() == Type.Simple.DOUBLE;
        return switch (function) {
            case ADD, SUBTRACT, MULTIPLY -> {
                if (call.target() instanceof Type.Decimal) {
                    yield DecimalOperation.spell(function, call, SnowflakeFunctions::ofDecimals);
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
            case REMAINDER -> sql("{0} % NULLIF({1}, 0)");
            default -> call.standard();
        };
    }

    static Spelling time(TimeFunction function, Signature call) {
        return switch (function) {
            case IN_UTC -> sql(call.source() == Type.Simple.TIMESTAMP ? "CONVERT_TIMEZONE('UTC', {0})" : "{0}");
            case YEAR, MONTH, DAY, HOUR, MINUTE, SECOND -> sql(function + "(@IN_UTC({0}))");
            case DAY_OF_YEAR -> sql("DAYOFYEAR(@IN_UTC({0}))");
            case PLUS_DAYS -> sql(PLUS_DAYS);
            case PLUS_SECONDS -> sql(Template.compose(PLUS_SECONDS, "local", "@IN_UTC({0})"));
            case DAYS_BETWEEN -> sql("DATEDIFF(DAY, {1}, {0})");
            default -> call.standard();
        };
    }

    /** A cast would follow the session's formats. */
    private static String literal(Signature call) {
        Type.Scalar type = call.target();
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

    static Spelling aggregate(Aggregation function, Signature call) {
        return switch (function) {
            case MIN -> sql(call.source() == Type.Simple.BOOLEAN ? "BOOLAND_AGG({0})" : "MIN({0})");
            case MAX -> sql(call.source() == Type.Simple.BOOLEAN ? "BOOLOR_AGG({0})" : "MAX({0})");
            case SUM -> call.target() == Type.Simple.FLOAT ? sql(Sums.OF_FLOATS_AS_DOUBLES) : call.standard();
            default -> call.standard();
        };
    }
}

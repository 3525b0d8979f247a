package dev.pipefold.internal.dialects.engine.clickhouse;

import static dev.pipefold.internal.planner.engine.Spelling.refused;
import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.DecimalOperation;
import dev.pipefold.internal.dialects.engine.common.Operation;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Users' expressions on ClickHouse, whose integers wrap around, and whose plain string functions count bytes. */
final class ClickHouseCalculations {
    /** The functions that trim take bytes for characters. */
    private static final String LEADING = "'^[' || regexpQuoteMeta({1}) || ']+'";

    private static final String TRAILING = "'[' || regexpQuoteMeta({1}) || ']+$'";

    private static final String PLUS_DAYS =
            "addDays(toDate32({0}), CASE WHEN toInt32({0}) + {1} " + ClickHouseText.DAYS + " THEN {1} END)";

    private ClickHouseCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        boolean ofDoubles = call.target() == Type.Simple.DOUBLE;
        return switch (function) {
            case LITERAL -> sql(literal(call.target()));
            case ADD, SUBTRACT, MULTIPLY -> {
                if (call.target() instanceof Type.Decimal) {
                    yield DecimalOperation.spell(function, call, ClickHouseCalculations::ofDecimals);
                }
                yield ofDoubles
                        ? sql(ifFinite(Arithmetic.plain(function)))
                        : ifInRange(Operation.infix(function, widened(call), "{1}"), call);
            }
            case DIVIDE ->
                ofDoubles
                        ? sql(ifFinite("{0} / " + ifFinite("{1}")))
                        : ifInRange("intDiv(" + widened(call) + ", NULLIF({1}, 0))", call);
            case REMAINDER -> sql("CAST(" + widened(call) + " % NULLIF({1}, 0) AS {type})");
            case WHOLE_QUOTIENT -> sql("CAST(toString(intDiv(toInt128({0}), NULLIF(toInt128({1}), 0))) AS {type})");
            case FLOOR -> sql(Arithmetic.floor(call));
            case ROUND_DECIMAL -> sql(Arithmetic.roundDecimal(call));
            case UPPER -> sql("upperUTF8({0})");
            case LOWER -> sql("lowerUTF8(REPLACE({0}, 'Σ', 'σ'))");
            case CHARACTERS -> sql("toInt32(lengthUTF8({0}))");
            case SUBSTRING -> sql("substringUTF8({*, })");
            case POSITION -> sql("toInt32(positionUTF8({0}, {1}))");
            case TRIM_START -> sql(without(LEADING, "{0}"));
            case TRIM_END -> sql(without(TRAILING, "{0}"));
            case TRIM_BOTH -> sql(without(TRAILING, without(LEADING, "{0}")));
            case REPLACE -> sql("REPLACE({0}, {1}, {2})");
            case LIKE -> sql("toBool(match({0}, '(?s)^' || {3} || '$'))");
            case YEAR -> part("toYear", call);
            case MONTH -> part("toMonth", call);
            case DAY -> part("toDayOfMonth", call);
            case DAY_OF_YEAR -> part("toDayOfYear", call);
            case HOUR -> part("toHour", call);
            case MINUTE -> part("toMinute", call);
            case SECOND -> part("toSecond", call);
            case DATE_OF -> sql("toDate32(" + local(call) + ")");
            case PLUS_DAYS -> sql(PLUS_DAYS);
            case PLUS_SECONDS ->
                sql("fromUnixTimestamp64Micro(toInt64("
                        + Operation.onlyIf(
                                "toUnixTimestamp64Micro(toDateTime64({0}, 6)) + toInt128({1}) * 1000000",
                                "# BETWEEN -62135596800000000 AND 253402300799999999")
                        + "), 'UTC')");
            case DAYS_BETWEEN -> sql("toInt32(toInt32({0}) - toInt32({1}))");
        };
    }

    private static String literal(Type.Scalar type) {
        if (type == Type.Simple.DATE) {
            // Straight from text, a date would move into the years 1900 to 2299.
            return "toDate32(toDateTime64({0}, 0, 'UTC'))";
        }
        return type == Type.Simple.TIMESTAMP ? "CAST(REPLACE({0}, 'Z', '') AS {type})" : "CAST({0} AS {type})";
    }

    private static String widened(Signature call) {
        return call.target() == Type.Simple.INT ? "toInt64({0})" : "toInt128({0})";
    }

    private static Spelling ifInRange(String wide, Signature call) {
        return ClickHouseTypes.around(
                ClickHouseTypes.bare(call.target()), type -> sql("accurateCastOrNull(" + wide + ", '" + type + "')"));
    }

    private static String ifFinite(String number) {
        return "ifNotFinite(" + number + ", NULL)";
    }

    /** A result is no wider than its operands. By way of text, one that is too large is null. */
    private static Spelling ofDecimals(DecimalOperation operation) {
        if (operation.precision() > ClickHouseTypes.MOST_DIGITS) {
            return refused("the exact result may have " + operation.precision() + " digits, and it computes with "
                    + ClickHouseTypes.MOST_DIGITS + ". Cast an operand to a smaller decimal");
        }
        String result = operation.of(
                "CAST({0} AS Nullable(Decimal(" + operation.precision() + ", "
                        + operation.left().scale() + ")))",
                "{1}");
        return sql("CAST(" + (operation.alwaysFits() ? result : "toString(" + result + ")") + " AS {type})");
    }

    private static String without(String pattern, String text) {
        return "replaceRegexpOne(" + text + ", " + pattern + ", '')";
    }

    private static Spelling part(String function, Signature call) {
        return sql("toInt32(" + function + "(" + local(call) + "))");
    }

    private static String local(Signature call) {
        return switch ((Type.Simple) call.source()) {
            case TIMESTAMP -> "toTimeZone({0}, 'UTC')";
            case TIME -> "toDateTime64({0}, 6, 'UTC')";
            default -> "{0}";
        };
    }
}

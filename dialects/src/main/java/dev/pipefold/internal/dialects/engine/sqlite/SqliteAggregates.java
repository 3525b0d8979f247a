package dev.pipefold.internal.dialects.engine.sqlite;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.Sums;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;

/** SQLite has no number wider than a long, keeps decimals as text, and turns NaN into null. */
final class SqliteAggregates {
    /** A decimal's digits without the point. */
    private static final String UNSCALED = "CAST(replace({0}, '.', '') AS INTEGER)";

    private static final int DIGITS_IN_64_BITS = 18;
    private static final int MOST_DIGITS = 81;

    private SqliteAggregates() {}

    static Spelling of(Aggregation function, Signature call) {
        return switch (function) {
            case MIN, MAX ->
                call.source() instanceof Type.Decimal
                        ? sql(Template.apply(SqliteDecimals.FROM_ORDER, function + "(" + SqliteDecimals.ORDER + ")"))
                        : call.standard();
            case SUM -> Sums.upTo(MOST_DIGITS, call, () -> sql(sum(call)));
            case MEAN -> Sums.upTo(MOST_DIGITS, call, () -> call.standard().map(SqliteAggregates::withoutNan));
            case CORRECTED_SUM_OF_SQUARES, VARIANCE -> call.standard().map(SqliteAggregates::withoutNan);
            case TOTAL_AS_DOUBLE -> sql(totalAsDouble(call));
            case JOIN_STRINGS -> sql("group_concat({0}, {2} ORDER BY {1})");
            default -> call.standard();
        };
    }

    private static String withoutNan(String result) {
        return "CASE WHEN COUNT({0}) > 0 THEN coalesce(\n  " + result + ",\n  @FAIL('SQLite cannot hold NaN')) END";
    }

    private static String sum(Signature call) {
        if (call.source() instanceof Type.Decimal added) {
            return SqliteArithmetic.total(added, (Type.Decimal) call.target());
        }
        if (Types.isFloating(call.target())) {
            return call.target() == Type.Simple.FLOAT ? Sums.OF_FLOATS_AS_DOUBLES : withoutNan("SUM({0})");
        }
        // SUM fails at a partial total that overflows, so the upper and lower 32 bits are added apart.
        return call.source() == Type.Simple.INT
                ? "SUM({0})"
                : "CASE WHEN %1$s %2$s\n  THEN (%1$s << 32)\n    | %3$s END"
                        .formatted(upperHalf("{0}"), Numbers.inRange(Type.Simple.INT), lowerHalf("{0}"));
    }

    private static String totalAsDouble(Signature call) {
        if (call.source() instanceof Type.Decimal decimal) {
            return decimal.precision() <= DIGITS_IN_64_BITS
                    ? longSumAsDouble(UNSCALED) + " / 1" + "0".repeat(decimal.scale())
                    : "CAST("
                            + SqliteArithmetic.total(
                                    decimal, new Type.Decimal(decimal.precision() + DIGITS_IN_64_BITS, decimal.scale()))
                            + " AS REAL)";
        }
        return call.source() == Type.Simple.LONG
                ? longSumAsDouble("{0}")
                : call.standard().text();
    }

    private static String longSumAsDouble(String term) {
        return "(%s * 4294967296.0\n    + %s)".formatted(upperHalf(term), lowerHalf(term));
    }

    private static String upperHalf(String term) {
        return "(SUM(%1$s >> 32) + (SUM(%1$s & 0xFFFFFFFF) >> 32))".formatted(term);
    }

    private static String lowerHalf(String term) {
        return "(SUM(%s & 0xFFFFFFFF) & 0xFFFFFFFF)".formatted(term);
    }
}

package dev.pipefold.internal.dialects.engine.sqlite;

import dev.pipefold.internal.dialects.engine.common.Aggregations;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.planner.engine.Aggregation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** SQLite has no number wider than a long, keeps decimals as text, and turns NaN into null. */
final class SqliteAggregations extends Aggregations {
    private static final String NO_NAN = SqliteDialect.FAIL.replace("{0}", "'SQLite cannot hold NaN'");
    /** A decimal's digits without the point. */
    private static final String UNSCALED = "CAST(replace({0}, '.', '') AS INTEGER)";

    private static final int DIGITS_IN_64_BITS = 18;

    private SqliteAggregations() {
        super("REAL", 81);
    }

    static Spelling of(Aggregation function, Signature call) {
        return new SqliteAggregations().spell(function, call);
    }

    @Override
    public boolean addsUp(Type.Decimal type) {
        return !type.isBare() && super.addsUp(type);
    }

    @Override
    public String least(Type.Scalar type) {
        return type instanceof Type.Decimal
                ? SqliteDecimals.FROM_ORDER.replace("{0}", "MIN(" + SqliteDecimals.ORDER + ")")
                : "MIN({0})";
    }

    @Override
    public String concat() {
        return "group_concat({0}, ', ' ORDER BY {1})";
    }

    @Override
    public String held(String result) {
        return "CASE WHEN COUNT({0}) > 0 THEN coalesce(\n  " + result + ",\n  " + NO_NAN + ") END";
    }

    @Override
    public String deviation(String center) {
        return "CASE WHEN {0} IS NOT NULL THEN coalesce(\n  {0} - " + center + ",\n  " + NO_NAN + ") END";
    }

    @Override
    public String floatSum() {
        return floatSumAsDouble();
    }

    @Override
    public String integerSum(Type.Scalar type) {
        return type == Type.Simple.INT ? super.integerSum(type) : longSum("{0}");
    }

    @Override
    public String decimalSum(Type.Decimal added, Type.Decimal type) {
        return SqliteArithmetic.total(added, type);
    }

    @Override
    public String wideSum(Type.Scalar added, Type.Scalar target) {
        return added instanceof Type.Decimal decimal ? decimalSum(decimal, (Type.Decimal) target) : "SUM({0})";
    }

    @Override
    public String totalAsDouble(Type.Scalar type) {
        if (type instanceof Type.Decimal decimal) {
            return decimal.precision() <= DIGITS_IN_64_BITS
                    ? longSumAsDouble(UNSCALED) + " / " + powerOfTen(decimal.scale())
                    : asDouble(SqliteArithmetic.total(
                            decimal, new Type.Decimal(decimal.precision() + DIGITS_IN_64_BITS, decimal.scale())));
        }
        return type == Type.Simple.LONG ? longSumAsDouble("{0}") : super.totalAsDouble(type);
    }

    /** SUM fails at a partial total that overflows, so the upper and lower 32 bits are added apart. */
    private static String longSum(String term) {
        return "CASE WHEN %1$s %2$s\n  THEN (%1$s << 32)\n    | %3$s END"
                .formatted(upperHalf(term), Numbers.inRange(Type.Simple.INT), lowerHalf(term));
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

    private static String powerOfTen(int exponent) {
        return "1" + "0".repeat(exponent);
    }
}

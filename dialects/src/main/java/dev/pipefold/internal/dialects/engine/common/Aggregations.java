package dev.pipefold.internal.dialects.engine.common;

import dev.pipefold.internal.planner.engine.Aggregation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;

/** The templates for each {@link Aggregation} in standard SQL. An engine overrides the parts that it writes otherwise. */
public abstract class Aggregations {
    /** Halfway from the greatest float to 2^128. No sum of finite floats comes near 1e100. */
    private static final String BEYOND_FLOAT = "3.4028235677973366e38";

    private final String doubleType;
    private final int maxPrecision;

    public Aggregations(String doubleType, int maxPrecision) {
        this.doubleType = doubleType;
        this.maxPrecision = maxPrecision;
    }

    public final Spelling spell(Aggregation function, Signature call) {
        boolean adds = function == Aggregation.SUM || function == Aggregation.MEAN;
        if (adds && call.source() instanceof Type.Decimal decimal && !addsUp(decimal)) {
            return Spelling.refused("it adds up only decimals with a precision of at most " + maxPrecision
                    + ". Convert the field to such a decimal, or to double");
        }
        String values = asDouble("COUNT({0})");
        return Spelling.sql(
                switch (function) {
                    case COUNT -> count(call.operands().isEmpty() ? "*" : "{0}", call.target());
                    case COUNT_DISTINCT -> count("DISTINCT {0}", call.target());
                    case COUNT_DISTINCT_WITH_NULL ->
                        "CAST(COUNT(DISTINCT {0}) + CASE WHEN COUNT(*) > COUNT({0}) THEN 1 ELSE 0 END AS {type})";
                    case LEAST -> least(call.source());
                    case SUM ->
                        Aggregation.mayOverflow(call.source(), call.target())
                                ? sum(call.source(), call.target())
                                : wideSum(call.source(), call.target());
                    case MEAN -> held(totalAsDouble(call.source()) + " / " + values);
                    case SUM_OF_SQUARES -> doubleSum("{0} * {0}");
                    case SORTABLE -> sortable();
                    case CENTER -> center();
                    case DEVIATION -> deviation("{1}");
                    case WHOLE_DEVIATION -> deviation("FLOOR({1})");
                    case CORRECTED_SUM_OF_SQUARES -> held(spread() + "\n  / " + values);
                    case VARIANCE -> held(variance());
                    case STANDARD_DEVIATION -> held("SQRT(" + variance() + ")");
                    case CONCAT -> concat();
                });
    }

    public boolean addsUp(Type.Decimal type) {
        return type.precision() <= maxPrecision;
    }

    public String count(String counted, Type.Scalar target) {
        return target == Type.Simple.LONG ? "COUNT(" + counted + ")" : "CAST(COUNT(" + counted + ") AS {type})";
    }

    public String least(Type.Scalar type) {
        return "MIN({0})";
    }

    public String concat() {
        return "LISTAGG({0}, ', ') WITHIN GROUP (ORDER BY {1})";
    }

    /** The total of ints, longs or decimals, in a type that does not overflow. */
    public String exactSum(Type.Scalar type) {
        return "SUM({0})";
    }

    /** Rounds an {@link #exactSum} of longs or decimals once. */
    public String exactToDouble(String total) {
        return asDouble("CAST(" + total + " AS VARCHAR)");
    }

    public String doubleSum(String term) {
        return "SUM(" + term + ")";
    }

    /** An aggregate of doubles, which must fail if the engine turned its NaN into null. */
    public String held(String result) {
        return result;
    }

    public String sortable() {
        return "{0}";
    }

    public String center() {
        return "AVG({0})";
    }

    public String deviation(String center) {
        return "{0} - " + center;
    }

    /** A total that its target always holds. */
    public String wideSum(Type.Scalar added, Type.Scalar target) {
        return "CAST(" + exactSum(added) + " AS {type})";
    }

    public String integerSum(Type.Scalar type) {
        return "CASE WHEN %1$s %2$s\n  THEN CAST(%1$s AS {type}) END".formatted(exactSum(type), Numbers.inRange(type));
    }

    public String decimalSum(Type.Decimal added, Type.Decimal type) {
        if (type.isBare()) {
            return "SUM({0})";
        }
        String greatest = BigDecimal.TEN
                .pow(type.precision())
                .subtract(BigDecimal.ONE)
                .movePointLeft(type.scale())
                .toPlainString();
        return "CASE WHEN %1$s BETWEEN %2$s AND %3$s\n  THEN CAST(%1$s AS {type}) END"
                .formatted(exactSum(type), decimalLiteral("-" + greatest), decimalLiteral(greatest));
    }

    public String decimalLiteral(String digits) {
        return digits;
    }

    public String floatSum() {
        return "CASE WHEN ABS(%1$s) BETWEEN %2$s AND 1e100 THEN NULL\n  ELSE CAST(%1$s AS {type}) END"
                .formatted(doubleSum("{0}"), BEYOND_FLOAT);
    }

    /** For an engine whose floats are doubles. Veltkamp's split by 2^29 + 1 rounds to 24 bits. */
    public static String floatSumAsDouble() {
        return """
                CASE
                  WHEN ABS(SUM({0})) < %s
                    THEN SUM({0}) * 536870913 - (SUM({0}) * 536870913 - SUM({0}))
                  WHEN NOT (ABS(SUM({0})) < 1e100) THEN SUM({0})
                END""".formatted(BEYOND_FLOAT);
    }

    public String totalAsDouble(Type.Scalar type) {
        if (type == Type.Simple.DOUBLE) {
            return doubleSum("{0}");
        }
        return type == Type.Simple.INT ? asDouble(exactSum(type)) : exactToDouble(exactSum(type));
    }

    public final String asDouble(String number) {
        return "CAST(" + number + " AS " + doubleType + ")";
    }

    private String sum(Type.Scalar added, Type.Scalar type) {
        if (type instanceof Type.Decimal decimal) {
            return decimalSum((Type.Decimal) added, decimal);
        }
        if (type == Type.Simple.DOUBLE) {
            return held(doubleSum("{0}"));
        }
        return type == Type.Simple.FLOAT ? floatSum() : integerSum(type);
    }

    /** The variance times the count squared, which is exact for small whole numbers. Rounding may take a zero below zero. */
    private String spread() {
        return "ABS(%1$s * %2$s - %3$s * %3$s)"
                .formatted(asDouble("COUNT({0})"), doubleSum("{0} * {0}"), doubleSum("{0}"))
                .replace(" - ", "\n    - ");
    }

    private String variance() {
        return "%1$s\n  / (%2$s * %2$s)".formatted(spread(), asDouble("COUNT({0})"));
    }
}

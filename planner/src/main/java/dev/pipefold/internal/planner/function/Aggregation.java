package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Entry.internal;

import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;

/**
 * The functions of a group. Unless stated otherwise each takes one operand, skips nulls, and gives null where nothing is left.
 * Doubles follow IEEE 754 and are added in any order; where the engine cannot hold a result, the statement fails.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum Aggregation implements Routine {
    /** The values, or with no operand the rows, as an int or a long. Never null. */
    COUNT(function("COUNT(*); COUNT([DISTINCT] x)")
            .takes(Parameter.ANY)
            .spelled(Aggregation::count)
            .doc("A long, which is never null")),
    /** The different equality keys, as an int. Never null. */
    COUNT_DISTINCT(internal("@COUNT(DISTINCT {0})")),
    /** As {@link #COUNT_DISTINCT}, with null as one of them. */
    COUNT_DISTINCT_WITH_NULL(
            internal("CAST(COUNT(DISTINCT {0}) + CASE WHEN COUNT(*) > COUNT({0}) THEN 1 ELSE 0 END AS {type})")),
    /** The least of some order keys, of any type. NaN is the greatest number, and bytes are unsigned. */
    MIN(function("MIN(x)", "BOOL_AND")
            .takes(Parameter.ANY)
            .spelled("MIN({0})")
            .keepsType()
            .doc("In the order of `<`")),
    MAX(function("MAX(x)", "BOOL_OR")
            .takes(Parameter.ANY)
            .spelled("MAX({0})")
            .keepsType()
            .doc("Likewise")),
    /**
     * The exact total of ints, longs or decimals, or the total of doubles as a double or a float. Null if the target, unless it is a
     * double, is too small for the total; a partial total may exceed it.
     */
    SUM(function("SUM(x)")
            .takes(Parameter.NUMBER)
            .spelled(Aggregation::sum)
            .doc("A long for ints, and 38 digits for decimals")),
    /** A {@link #SUM} that fails the statement where that would be null. */
    SUM_OR_FAIL(
            internal("COALESCE(@SUM({0}),\n  CASE WHEN COUNT({0}) > 0 THEN @FAIL('a sum overflows its type') END)")),
    /** The total of ints, longs, decimals or doubles, rounded once to a double and divided by their number. */
    MEAN(function("AVG(x)")
            .takes(Parameter.NUMBER)
            .spelled("@TOTAL_AS_DOUBLE({0}) / COUNT({0})")
            .doc("A double")),
    MEDIAN(function("MEDIAN(x)").takes(Parameter.NUMBER).doc("`PERCENTILE_CONT(0.5)`")),
    /** Its spelling, which an engine may refuse, sees doubles and then the fraction as a string literal. */
    PERCENTILE(function(
                    "PERCENTILE_CONT(0.9) WITHIN GROUP (ORDER BY x); PERCENTILE_CONT(x, 0.9)",
                    "QUANTILE_CONT",
                    "PERCENTILE")
            .takes(Parameter.NUMBER)
            .mayTake(Parameter.NUMBER)
            .doc("A double, between the two nearest values")),
    PERCENTILE_VALUE(
            function("PERCENTILE_DISC(0.9) WITHIN GROUP (ORDER BY x); PERCENTILE_DISC(x, 0.9)", "QUANTILE_DISC")
                    .takes(Parameter.ANY)
                    .mayTake(Parameter.NUMBER)
                    .doc("The least value that so many do not exceed")),
    SUM_OF_SQUARES(internal("@DOUBLE_TOTAL({0} * {0})")),
    /** Of deviations from any one number: the total of their squared distances from their mean. */
    CORRECTED_SUM_OF_SQUARES(internal("@SPREAD({0})\n  / CAST(COUNT({0}) AS {double})")),
    /** {@link #CORRECTED_SUM_OF_SQUARES} divided by the number of values. */
    VARIANCE(function("VAR_POP(x)")
            .takes(Parameter.NUMBER)
            .spelled("@SPREAD({0})\n  / (CAST(COUNT({0}) AS {double}) * CAST(COUNT({0}) AS {double}))")
            .doc("A double")),
    STANDARD_DEVIATION(function("STDDEV_POP(x)")
            .takes(Parameter.NUMBER)
            .spelled("SQRT(@VARIANCE({0}))")
            .doc("Its root")),
    SAMPLE_VARIANCE(function("VAR_SAMP(x)")
            .takes(Parameter.NUMBER)
            .spelled("@SPREAD({0})\n  / (CAST(COUNT({0}) AS {double}) * CAST(NULLIF(COUNT({0}) - 1, 0) AS {double}))")
            .doc("Null for one value")),
    SAMPLE_DEVIATION(function("STDDEV_SAMP(x)")
            .takes(Parameter.NUMBER)
            .spelled("SQRT(@SAMPLE_VARIANCE({0}))")
            .doc("Its root")),
    GROUPING(function("GROUPING(key, ...)")
            .takes(Parameter.ANY)
            .andMore()
            .doc("An int with a bit for each key that the row's grouping set lacks")),
    /**
     * Strings joined by the third operand, a literal, in the order of the second operand, a long. It may give the empty string in place of
     * null. It fails rather than cut its result short.
     */
    JOIN_STRINGS(function("STRING_AGG(s, 'separator' [ORDER BY key])", "LISTAGG")
            .takes(Parameter.TEXT, Parameter.TEXT)
            .spelled("LISTAGG({0}, {2}) WITHIN GROUP (ORDER BY {1})")
            .doc("Ties go by the strings themselves")),

    /** The total of ints, longs or decimals, in whichever type does not overflow. */
    EXACT_TOTAL(internal("SUM({0})").keepsType()),
    DOUBLE_TOTAL(internal("SUM({0})").gives(Type.Simple.DOUBLE)),
    /** The total of any numbers, rounded once. */
    TOTAL_AS_DOUBLE(internal()
            .gives(Type.Simple.DOUBLE)
            .spelled(call -> call.source() == Type.Simple.DOUBLE
                    ? "@DOUBLE_TOTAL({0})"
                    : call.source() == Type.Simple.INT
                            ? "CAST(@EXACT_TOTAL({0}) AS {double})"
                            : "@DECIMAL_TO_DOUBLE(@EXACT_TOTAL({0}))")),
    /** The variance times the count squared, which is exact for small whole numbers. Rounding may take a zero below zero. */
    SPREAD(
            internal(
                    "ABS(CAST(COUNT({0}) AS {double}) * @DOUBLE_TOTAL({0} * {0})\n    - @DOUBLE_TOTAL({0}) * @DOUBLE_TOTAL({0}))"));

    /** Halfway from the greatest float to 2^128. No sum of finite floats comes near 1e100. */
    public static final String BEYOND_FLOAT = "3.4028235677973366e38";

    private final Entry entry;

    Aggregation(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }

    /** Whether a {@link #SUM} can pass its target. Decimals would need 10^19 rows, and ints four billion of the greatest. */
    public static boolean mayOverflow(Type.Scalar added, Type.Scalar target) {
        return (added instanceof Type.Decimal decimal && target instanceof Type.Decimal total)
                ? total.precision() - decimal.precision() < 19
                : added != Type.Simple.INT;
    }

    private static String count(Signature call) {
        String count = call.operands().isEmpty() ? "COUNT(*)" : "COUNT({0})";
        return call.target() == Type.Simple.LONG ? count : "CAST(" + count + " AS {type})";
    }

    private static String sum(Signature call) {
        Type.Scalar type = call.target();
        if (!mayOverflow(call.source(), type)) {
            return "CAST(@EXACT_TOTAL({0}) AS {type})";
        }
        if (type == Type.Simple.DOUBLE || type.equals(Type.Decimal.BARE)) {
            return type == Type.Simple.DOUBLE ? "@DOUBLE_TOTAL({0})" : "SUM({0})";
        }
        if (type == Type.Simple.FLOAT) {
            return "CASE WHEN ABS(@DOUBLE_TOTAL({0})) BETWEEN " + BEYOND_FLOAT
                    + " AND 1e100 THEN NULL\n  ELSE CAST(@DOUBLE_TOTAL({0}) AS {type}) END";
        }
        String range = Long.MIN_VALUE + " AND " + Long.MAX_VALUE;
        if (type instanceof Type.Decimal decimal) {
            range = "@LITERAL('-%1$s') AND @LITERAL('%1$s')"
                    .formatted(BigDecimal.TEN
                            .pow(decimal.precision())
                            .subtract(BigDecimal.ONE)
                            .movePointLeft(decimal.scale())
                            .toPlainString());
        }
        return "CASE WHEN @EXACT_TOTAL({0}) BETWEEN " + range + "\n  THEN CAST(@EXACT_TOTAL({0}) AS {type}) END";
    }
}

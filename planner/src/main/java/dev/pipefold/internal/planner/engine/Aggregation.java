package dev.pipefold.internal.planner.engine;

import dev.pipefold.internal.planner.schema.Type;

/**
 * The functions behind GroupByAggregate. Unless stated otherwise each is an aggregate of one operand, skips nulls, and
 * gives null where nothing is left. Doubles follow IEEE 754 and are added in any order; where the engine cannot hold a
 * result, the statement fails.
 */
public enum Aggregation implements Routine {
    /** The values, or with no operand the rows, as an int or a long. Never null. */
    COUNT,
    /** The different equality keys, as an int. Never null. */
    COUNT_DISTINCT,

    /** As {@link #COUNT_DISTINCT}, with null as one of them. */
    COUNT_DISTINCT_WITH_NULL,
    /** The least of some order keys. NaN is the greatest number. */
    LEAST,
    /**
     * The exact total of ints, longs or decimals, or the total of doubles as a double or a float. Null if the target,
     * unless it is a double, is too small for the total; a partial total may exceed it.
     */
    SUM,
    /** The total of ints, longs, decimals or doubles, rounded once to a double and divided by their number. */
    MEAN,
    /** The total of the squares of doubles. */
    SUM_OF_SQUARES,
    /** Of one row: a string or bytes, unchanged. It fails for a value so long that the engine would sort only by its start. */
    SORTABLE,
    /** A window function: roughly the mean of doubles. */
    CENTER,
    /** Of one row: a double minus its {@link #CENTER}. */
    DEVIATION,
    /** As {@link #DEVIATION}, from the whole number below the center, so that whole numbers stay whole. */
    WHOLE_DEVIATION,
    /** Of deviations from any one number: the total of their squared distances from their mean. */
    CORRECTED_SUM_OF_SQUARES,
    /** {@link #CORRECTED_SUM_OF_SQUARES} divided by the number of values. */
    VARIANCE,
    /** The square root of {@link #VARIANCE}. */
    STANDARD_DEVIATION,
    /**
     * Strings joined by a comma and a space, in the order of the second operand, a long. It may give the empty string
     * in place of null. It fails rather than cut its result short.
     */
    CONCAT;

    /** Whether a {@link #SUM} can pass its target. Decimals would need 10^19 rows, and ints four billion of the greatest. */
    public static boolean mayOverflow(Type.Scalar added, Type.Scalar target) {
        return (added instanceof Type.Decimal decimal && target instanceof Type.Decimal total)
                ? total.precision() - decimal.precision() < 19
                : added != Type.Simple.INT;
    }
}

package dev.pipefold.internal.planner.engine;

/**
 * The sizes that an engine cannot, or should not, be taken past.
 *
 * @param columns in one table or select list
 * @param setOperationArms in one set operation
 * @param ctes in one statement
 * @param cteDepth the longest chain of CTEs that read one another
 * @param widePivot the number of attributes from which a pivot is faster if it collects each key's values once
 */
public record Limits(int columns, int setOperationArms, int ctes, int cteDepth, int widePivot) {
    public static Limits ofColumns(int columns) {
        return new Limits(columns, 100, 100, 30, Integer.MAX_VALUE);
    }

    public Limits withArms(int most) {
        return new Limits(columns, most, ctes, cteDepth, widePivot);
    }

    public Limits withCtes(int most) {
        return new Limits(columns, setOperationArms, most, cteDepth, widePivot);
    }

    public Limits withCteDepth(int most) {
        return new Limits(columns, setOperationArms, ctes, most, widePivot);
    }

    public Limits withWidePivot(int from) {
        return new Limits(columns, setOperationArms, ctes, cteDepth, from);
    }
}

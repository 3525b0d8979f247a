package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Entry.internal;
import static dev.pipefold.internal.planner.function.Parameter.ANY;
import static dev.pipefold.internal.planner.function.Parameter.COUNT;

import dev.pipefold.internal.planner.schema.Type;

/** The functions of a row among its neighbours. */
@SuppressWarnings("ImmutableEnumChecker")
public enum WindowFunction implements Routine {
    ROW_NUMBER(function("ROW_NUMBER()")
            .gives(Type.Simple.LONG)
            .spelled("ROW_NUMBER(){over}")
            .doc("A long, from 1")),
    RANK(function("RANK()").gives(Type.Simple.LONG).spelled("RANK(){over}").doc("Ties share a place, and leave a gap")),
    DENSE_RANK(function("DENSE_RANK()")
            .gives(Type.Simple.LONG)
            .spelled("DENSE_RANK(){over}")
            .doc("Ties share a place, and leave none")),
    PERCENT_RANK(function("PERCENT_RANK()").doc("A double: the share of the other rows that rank before it")),
    CUME_DIST(function("CUME_DIST()").doc("A double: the share of the rows that rank before it or tie with it")),
    NTILE(function("NTILE(n)")
            .takes(COUNT)
            .gives(Type.Simple.LONG)
            .spelled("NTILE({0}){over}")
            .doc("Which of `n` parts it is in. Earlier parts take the spare rows")),
    /** Its spelling sees a default only if that is a literal, and may refuse it. */
    LAG(function("LAG(x[, n[, default]])")
            .takes(ANY)
            .mayTake(COUNT, ANY)
            .keepsType()
            .spelled("LAG({*, }){over}")
            .doc("The value `n` rows earlier. `n` is a literal, and 1 if absent")),
    LEAD(function("LEAD(x[, n[, default]])")
            .takes(ANY)
            .mayTake(COUNT, ANY)
            .keepsType()
            .spelled("LEAD({*, }){over}")
            .doc("Likewise, later")),
    FIRST_VALUE(function("FIRST_VALUE(x)")
            .takes(ANY)
            .keepsType()
            .spelled("FIRST_VALUE({0}){over}")
            .doc("In the frame's first row, even if it is null")),
    LAST_VALUE(function("LAST_VALUE(x)")
            .takes(ANY)
            .keepsType()
            .spelled("LAST_VALUE({0}){over}")
            .doc("In its last. The default frame ends with the rows that tie with this one")),

    /** Roughly the mean of doubles. */
    CENTER(internal("AVG({0})")),
    /** The key of a frame of RANGE, unchanged. A second operand is the frame's greatest offset. An engine refuses what it lacks. */
    RANGE_KEY(internal("{0}").keepsType());

    private final Entry entry;

    WindowFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }

    /** Whether it counts rows from 1. */
    public boolean numbersRows() {
        return this == ROW_NUMBER || this == RANK || this == DENSE_RANK || this == NTILE;
    }
}

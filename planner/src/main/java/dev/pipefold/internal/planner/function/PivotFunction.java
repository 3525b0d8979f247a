package dev.pipefold.internal.planner.function;

/** The parts of a pivot that collects each key's values once, and looks them up. Only an engine on which that wins spells them. */
public enum PivotFunction implements Routine {
    /** What stands for a name, if it is one of the further operands, all literals; else null. */
    PIVOT_SLOT,
    /** An aggregate of a slot, perhaps null, and a value that orders as it should: one key's cells. */
    PIVOT_COLLECT,
    /** Cells, made ready for look-ups. */
    PIVOT_INDEX,
    /** The greatest value that cells hold for any of some names. Each name is two operands: its position from 0, and itself. */
    PIVOT_LOOKUP,
    /** As {@link #PIVOT_COLLECT}, for values that should agree. It keeps the pairs that have a slot, in any order. */
    PIVOT_PAIRS,
    /** The name of a slot that pairs give two values, or null. The further operands are the names. */
    PIVOT_CONFLICT,
    /** Pairs without a conflict, made ready for look-ups. */
    PIVOT_CELLS;

    @Override
    public Entry entry() {
        return Entry.internal();
    }
}
